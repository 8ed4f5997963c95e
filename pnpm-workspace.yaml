packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples

# onnxruntime-node's install script only fetches CUDA libraries, and fails behind a firewall.
allowBuilds:
  esbuild: false
  onnxruntime-node: false

updateNotifier: false
