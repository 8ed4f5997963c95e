packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples

# onnxruntime-node's install script only fetches CUDA libraries, and fails behind a firewall.
# koffi's only builds what its optional dependencies already hold.
allowBuilds:
  esbuild: false
  koffi: false
  onnxruntime-node: false

updateNotifier: false
