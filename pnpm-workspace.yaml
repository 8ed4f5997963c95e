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

# pnpm holds back a release on its first day, but for these.
minimumReleaseAgeExclude:
  - hyparquet@1.35.6
  - zod@4.7.3

updateNotifier: false
