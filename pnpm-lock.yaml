---
lockfileVersion: '9.0'

importers:

  .:
    configDependencies: {}
    packageManagerDependencies:
      pnpm:
        specifier: 12.31.0
        version: 12.31.0

packages:

  '@pnpm/exe.android-arm64@12.31.0':
    resolution: {integrity: sha512-myc3sYU2sGtWKwjdAGNvrC0WnKivnc7DQATat9uV09EhvHV42u5hzbD6E261g51cTYsLBLlWPi0c6Tk9iRmjfw==}
    cpu: [arm64]
    os: [android]

  '@pnpm/exe.android-x64@12.31.0':
    resolution: {integrity: sha512-wa9e51sHh04Ug2HlLRJLVIPHeVoq0NyLQuti7/9PZGTrVlxZSfMh/z1+x1QXUWuxV44bgPnyvmYL3PL7T+QYpw==}
    cpu: [x64]
    os: [android]

  '@pnpm/exe.darwin-arm64@12.31.0':
    resolution: {integrity: sha512-3lh5EZ3/x7mqcmhMcPeQNesUEP7cshw/xi2hiC7Agsv0MtFXaDuEYXSBafADmVjh04zKNQSbDoM3sLvnujHSiw==}
    cpu: [arm64]
    os: [darwin]

  '@pnpm/exe.darwin-x64@12.31.0':
    resolution: {integrity: sha512-n42JtIdYRR2a+hjSscRH18q0igZPhr5mX8DOyRpRBX48pRwgRftlarqQwZZQ4etadE17+NHJX3rlS77940fWCQ==}
    cpu: [x64]
    os: [darwin]

  '@pnpm/exe.freebsd-x64@12.31.0':
    resolution: {integrity: sha512-7j5KJQBz5rlB4lmHP4IKdd598kUDSzyETEW7pUHMcqHTO5Ofwt461b4S8D0H4p2BNqL9k8PyYGJffl7elb+hZQ==}
    cpu: [x64]
    os: [freebsd]

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    resolution: {integrity: sha512-LNjpKM5x3Nu2LqIHfn1QBD6CssAPcpUeOlnwPW8+hTEl9SXm+X0GIm749YiI4e8ZEKCvUgnkJCtNjA3CRCMAlg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-arm64@12.31.0':
    resolution: {integrity: sha512-zsHXvsTqMDcydOY6DGD4JeNqWJD74IGPk+UodofXCAqBQza1BKnatmJJgoryqP6Mspnc4+cIdGXSlykB4mwbHg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-loong64@12.31.0':
    resolution: {integrity: sha512-3t6Kf8E0i2BGAfuZrlDhW+ss66MhtCMvS0wN8F50FD/Mj6v/TjoVVnC0NW2XOYvjDDPIGnAcE18nYeHQQqo80w==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-ppc64@12.31.0':
    resolution: {integrity: sha512-vThFJ1mSUaT0XpBKDk4/TPLU2pKI0KBH1psQx755ulvv5kQKBrzHbibSEV9+2FBIsAse/ZUELb5/Hf7sfvdNLQ==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-riscv64@12.31.0':
    resolution: {integrity: sha512-hbwxUdpoAvwvS4hGAXgKeaTZobHvE5UpuaMkuEN58x7hwAN/WgG0vm5kATtvfm0YCP+0lS0xn0u9QHrsyCFYzQ==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-s390x@12.31.0':
    resolution: {integrity: sha512-El49fqB5a4pHQXIf4eX+OzWb7+3ehVbiWBAkLp2eZVr3NDPbacR+2L8sC01nk+iljtypSTzOQcIxapMZuzV2Aw==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-x64-musl@12.31.0':
    resolution: {integrity: sha512-50WiKd0HLE2qx21OzK+l1WBGOxJJlyE7d/Cg++UH6WLxIxptK7RNbHbF7pgz0qXtOtZP5pUKLf/W1CpK3iRlMg==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-x64@12.31.0':
    resolution: {integrity: sha512-FbXjzFxWxRxmNgeD6M6/YIHQuA+z3/hyvlPqCvrfe8aN0vekv+QUp7FrutIwqd2iqhOSuZWQHCTulRdCV/Qz6g==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.netbsd-x64@12.31.0':
    resolution: {integrity: sha512-9ZUyCb9MhLbHXiug3cxupBccda4n8OBFzOEfEe50tC2DUmS6lrfpeznHsi0k5DrNMpW9zuQs46/dGoRnUdl1oQ==}
    cpu: [x64]
    os: [netbsd]

  '@pnpm/exe.win32-arm64@12.31.0':
    resolution: {integrity: sha512-wb17+z33doGg4urel6mlxqF+DeA7nuD05fgtRrXt+zDZeXDkyReEh5t16S4SiKt9bPcixhRO2CcxXkSlvpSkHA==}
    cpu: [arm64]
    os: [win32]

  '@pnpm/exe.win32-x64@12.31.0':
    resolution: {integrity: sha512-Nhj88NukbtfxL4tkH7S050ALVyNWASRIUnWaWccd4QRcDEansWbirYajrm/FeZt+VLz4gmi9lUGNi78wl0vT6Q==}
    cpu: [x64]
    os: [win32]

  pnpm@12.31.0:
    resolution: {integrity: sha512-kM3+6MZe+YIIFSUmk7DKFNFrsVKD+1cp2Cs33DPEb2mg3CU5wMyop/c3paHiCjUdYwYRzggJUE+CTap+NvS50A==}
    engines: {node: '>=18'}
    hasBin: true

snapshots:

  '@pnpm/exe.android-arm64@12.31.0':
    optional: true

  '@pnpm/exe.android-x64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-arm64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-x64@12.31.0':
    optional: true

  '@pnpm/exe.freebsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64@12.31.0':
    optional: true

  '@pnpm/exe.linux-loong64@12.31.0':
    optional: true

  '@pnpm/exe.linux-ppc64@12.31.0':
    optional: true

  '@pnpm/exe.linux-riscv64@12.31.0':
    optional: true

  '@pnpm/exe.linux-s390x@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64@12.31.0':
    optional: true

  '@pnpm/exe.netbsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.win32-arm64@12.31.0':
    optional: true

  '@pnpm/exe.win32-x64@12.31.0':
    optional: true

  pnpm@12.31.0:
    optionalDependencies:
      '@pnpm/exe.android-arm64': 12.31.0
      '@pnpm/exe.android-x64': 12.31.0
      '@pnpm/exe.darwin-arm64': 12.31.0
      '@pnpm/exe.darwin-x64': 12.31.0
      '@pnpm/exe.freebsd-x64': 12.31.0
      '@pnpm/exe.linux-arm64': 12.31.0
      '@pnpm/exe.linux-arm64-musl': 12.31.0
      '@pnpm/exe.linux-loong64': 12.31.0
      '@pnpm/exe.linux-ppc64': 12.31.0
      '@pnpm/exe.linux-riscv64': 12.31.0
      '@pnpm/exe.linux-s390x': 12.31.0
      '@pnpm/exe.linux-x64': 12.31.0
      '@pnpm/exe.linux-x64-musl': 12.31.0
      '@pnpm/exe.netbsd-x64': 12.31.0
      '@pnpm/exe.win32-arm64': 12.31.0
      '@pnpm/exe.win32-x64': 12.31.0

---
lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    devDependencies:
      '@biomejs/biome':
        specifier: 2.6.12
        version: 2.6.12
      '@changesets/cli':
        specifier: ^3.2.0
        version: 3.2.0
      '@types/node':
        specifier: ^26.6.13
        version: 26.6.13
      dependency-cruiser:
        specifier: ^18.9.1
        version: 18.9.1
      fast-check:
        specifier: ^5.0.1
        version: 5.0.1
      playwright-core:
        specifier: ^1.66.1
        version: 1.66.1
      rolldown:
        specifier: ^1.6.0
        version: 1.6.0
      rolldown-plugin-dts:
        specifier: ^0.31.3
        version: 0.31.3(rolldown@1.6.0)(typescript@7.1.2)
      tsup:
        specifier: ^9.0.0
        version: 9.0.0(jiti@2.7.0)(postcss@8.5.35)(typescript@7.1.2)(yaml@2.9.1)
      turbo:
        specifier: ^2.11.19
        version: 2.11.19
      typescript:
        specifier: ~7.1.2
        version: 7.1.2
      vitest:
        specifier: ^5.1.2
        version: 5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1))

  apps/cli:
    dependencies:
      '@locos/ablation':
        specifier: workspace:^
        version: link:../../packages/ablation
      '@locos/analysis':
        specifier: workspace:^
        version: link:../../packages/analysis
      '@locos/benchmark-babilong':
        specifier: workspace:^
        version: link:../../packages/benchmark-babilong
      '@locos/benchmark-controls':
        specifier: workspace:^
        version: link:../../packages/benchmark-controls
      '@locos/benchmark-musique':
        specifier: workspace:^
        version: link:../../packages/benchmark-musique
      '@locos/benchmark-niah':
        specifier: workspace:^
        version: link:../../packages/benchmark-niah
      '@locos/benchmark-nolima':
        specifier: workspace:^
        version: link:../../packages/benchmark-nolima
      '@locos/benchmark-ruler':
        specifier: workspace:^
        version: link:../../packages/benchmark-ruler
      '@locos/benchmark-starter':
        specifier: workspace:^
        version: link:../../packages/benchmark-starter
      '@locos/benchmark-trials':
        specifier: workspace:^
        version: link:../../packages/benchmark-trials
      '@locos/compress':
        specifier: workspace:^
        version: link:../../packages/compress
      '@locos/core':
        specifier: workspace:^
        version: link:../../packages/core
      '@locos/explain':
        specifier: workspace:^
        version: link:../../packages/explain
      '@locos/haystack':
        specifier: workspace:^
        version: link:../../packages/haystack
      '@locos/heads':
        specifier: workspace:^
        version: link:../../packages/heads
      '@locos/hub':
        specifier: workspace:^
        version: link:../../packages/hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../../packages/metrics
      '@locos/model-cuda':
        specifier: workspace:^
        version: link:../../packages/model-cuda
      '@locos/model-onednn':
        specifier: workspace:^
        version: link:../../packages/model-onednn
      '@locos/model-onnx':
        specifier: workspace:^
        version: link:../../packages/model-onnx
      '@locos/report':
        specifier: workspace:^
        version: link:../../packages/report
      '@locos/runner':
        specifier: workspace:^
        version: link:../../packages/runner
      '@locos/scorer-attention':
        specifier: workspace:^
        version: link:../../packages/scorer-attention
      '@locos/scorer-causal':
        specifier: workspace:^
        version: link:../../packages/scorer-causal
      '@locos/scorer-locos':
        specifier: workspace:^
        version: link:../../packages/scorer-locos
      '@locos/scorer-wu':
        specifier: workspace:^
        version: link:../../packages/scorer-wu
      '@locos/transformer':
        specifier: workspace:^
        version: link:../../packages/transformer
      commander:
        specifier: ^15.1.0
        version: 15.1.0
      jiti:
        specifier: ^2.7.0
        version: 2.7.0
      shlex:
        specifier: ^3.0.1
        version: 3.0.1
      string-width:
        specifier: ^9.0.0
        version: 9.0.0
      yaml:
        specifier: ^2.9.1
        version: 2.9.1

  benchmarks:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../packages/core
      '@locos/model-cuda':
        specifier: workspace:^
        version: link:../packages/model-cuda
      '@locos/runner':
        specifier: workspace:^
        version: link:../packages/runner
      '@locos/transformer':
        specifier: workspace:^
        version: link:../packages/transformer
      locos:
        specifier: workspace:^
        version: link:../apps/cli

  examples:
    dependencies:
      '@locos/benchmark-nolima':
        specifier: workspace:^
        version: link:../packages/benchmark-nolima
      '@locos/core':
        specifier: workspace:^
        version: link:../packages/core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../packages/haystack
      '@locos/testkit':
        specifier: workspace:^
        version: link:../packages/testkit
      jiti:
        specifier: ^2.7.0
        version: 2.7.0
      locos:
        specifier: workspace:^
        version: link:../apps/cli

  packages/ablation:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/analysis:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      pure-rand:
        specifier: ^8.4.2
        version: 8.4.2

  packages/benchmark-babilong:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-controls:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-musique:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-niah:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-nolima:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-ruler:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/benchmark-starter:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics

  packages/benchmark-trials:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/records':
        specifier: workspace:^
        version: link:../records

  packages/compress:
    dependencies:
      '@locos/ablation':
        specifier: workspace:^
        version: link:../ablation
      '@locos/benchmark-ruler':
        specifier: workspace:^
        version: link:../benchmark-ruler
      '@locos/benchmark-starter':
        specifier: workspace:^
        version: link:../benchmark-starter
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/heads':
        specifier: workspace:^
        version: link:../heads
      '@locos/runner':
        specifier: workspace:^
        version: link:../runner

  packages/core:
    dependencies:
      proper-lockfile:
        specifier: ^4.1.2
        version: 4.1.2
      zod:
        specifier: ~4.7.3
        version: 4.7.3
    devDependencies:
      '@types/proper-lockfile':
        specifier: ^4.1.4
        version: 4.1.4

  packages/explain:
    dependencies:
      '@locos/ablation':
        specifier: workspace:^
        version: link:../ablation
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack

  packages/haystack:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/heads:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/records':
        specifier: workspace:^
        version: link:../records
      yaml:
        specifier: ^2.9.1
        version: 2.9.1

  packages/host:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/native':
        specifier: workspace:^
        version: link:../native
      '@locos/transformer':
        specifier: workspace:^
        version: link:../transformer

  packages/hub:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
    devDependencies:
      undici:
        specifier: ^8.14.1
        version: 8.14.1

  packages/metrics:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
    devDependencies:
      '@stdlib/math-base-special-erfc':
        specifier: ^0.2.5
        version: 0.2.5(supports-color@7.2.0)
      '@stdlib/stats-base-dists-t-cdf':
        specifier: ^0.2.3
        version: 0.2.3(supports-color@7.2.0)
      '@stdlib/stats-base-dists-t-quantile':
        specifier: ^0.2.3
        version: 0.2.3(supports-color@7.2.0)

  packages/model-cuda:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/native':
        specifier: workspace:^
        version: link:../native
      '@locos/transformer':
        specifier: workspace:^
        version: link:../transformer

  packages/model-onednn:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/host':
        specifier: workspace:^
        version: link:../host
      '@locos/native':
        specifier: workspace:^
        version: link:../native
      '@locos/transformer':
        specifier: workspace:^
        version: link:../transformer

  packages/model-onnx:
    dependencies:
      '@bufbuild/protobuf':
        specifier: ^2.17.0
        version: 2.17.0
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/host':
        specifier: workspace:^
        version: link:../host
      '@locos/native':
        specifier: workspace:^
        version: link:../native
      '@locos/transformer':
        specifier: workspace:^
        version: link:../transformer
      onnx-buf:
        specifier: 1.20.0-1
        version: 1.20.0-1
      onnxruntime-node:
        specifier: 1.31.1
        version: 1.31.1

  packages/native:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      koffi:
        specifier: 3.5.1
        version: 3.5.1

  packages/records:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      hyparquet:
        specifier: ~1.35.6
        version: 1.35.6
      papaparse:
        specifier: ^5.7.2
        version: 5.7.2
    devDependencies:
      '@types/papaparse':
        specifier: ^5.5.3
        version: 5.5.3

  packages/report:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@observablehq/plot':
        specifier: ^0.6.19
        version: 0.6.19
      csv-stringify:
        specifier: ^6.9.0
        version: 6.9.0
      linkedom:
        specifier: ^0.18.15
        version: 0.18.15

  packages/runner:
    dependencies:
      '@locos/ablation':
        specifier: workspace:^
        version: link:../ablation
      '@locos/analysis':
        specifier: workspace:^
        version: link:../analysis
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/haystack':
        specifier: workspace:^
        version: link:../haystack
      '@locos/heads':
        specifier: workspace:^
        version: link:../heads
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics
      '@locos/report':
        specifier: workspace:^
        version: link:../report

  packages/safetensors:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/scorer-attention:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/scorer-causal:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/metrics':
        specifier: workspace:^
        version: link:../metrics

  packages/scorer-locos:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/safetensors':
        specifier: workspace:^
        version: link:../safetensors

  packages/scorer-wu:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/testkit:
    dependencies:
      '@locos/core':
        specifier: workspace:^
        version: link:../core

  packages/transformer:
    dependencies:
      '@huggingface/jinja':
        specifier: ^0.5.13
        version: 0.5.13
      '@locos/core':
        specifier: workspace:^
        version: link:../core
      '@locos/hub':
        specifier: workspace:^
        version: link:../hub
      '@locos/safetensors':
        specifier: workspace:^
        version: link:../safetensors
      tokenizers:
        specifier: ^0.23.2
        version: 0.23.2

packages:

  '@biomejs/biome@2.6.12':
    resolution: {integrity: sha512-gOBoblH1yDwGDBlg0uk8lc+Gwynfcj38FzUljRRR+6bG8m+ehK+FjRf3NbrcwRR90v3/4lBs09/Whmfzx+viRA==}
    engines: {node: '>=14.21.3'}
    hasBin: true

  '@biomejs/cli-android-arm64@2.6.12':
    resolution: {integrity: sha512-IomsLUHUkuYpYpouD7AYqECfCM46xsyXemo7xjkd5C+zlcSJvjIPPa0wzzGfTfmCBUiC+rKuW9sXYn0Vfk8tpw==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [android]

  '@biomejs/cli-android-x64@2.6.12':
    resolution: {integrity: sha512-z28SizvS6u+HPCfK/S+3nTGYFyOiGxIopQfJpEJ3aoVqeGNxeFr5pT1lW7BVVMtLNa0z7ksjcee+n75V/rvg+A==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [android]

  '@biomejs/cli-darwin-arm64@2.6.12':
    resolution: {integrity: sha512-vr6zQkC+ZFPbKWaoO4PKNPy/mW/zRT+OoEj4GiZhWuRQqZKECen+VY9RVeWYl6gTkiuOIQFsrjOA1M9jtimF9A==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [darwin]

  '@biomejs/cli-darwin-x64@2.6.12':
    resolution: {integrity: sha512-+BJVm/dCeYKnWnlsnM1NKt1Gaix31R3NN9BP9T9gTIxJe81nLmeqmtRoaD2EVdcUzmf24y5HltNxStKZA+KUGQ==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [darwin]

  '@biomejs/cli-linux-arm64-musl@2.6.12':
    resolution: {integrity: sha512-Bb+f8G090Id/nwU0JZ5wim/B5yvc8WneKrvKuSkHhBjohMhPPLB470HkcZFXMVUHo9+wDafyCwA7JdARsNTkqQ==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-arm64@2.6.12':
    resolution: {integrity: sha512-svID4XcOK/+/UHp6g0zdxoomMs2lNKFBVq3/92w95FGUV3AWfcA6Oi/Rl8pqT6h0kUPFqlZTtd/oSlyXQIuIBQ==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-linux-x64-musl@2.6.12':
    resolution: {integrity: sha512-VJfiN8dhl4X3OIqFPEArb4mDpZIkXZIQ87QuldjNgECPm7qJBYTpWxzGKHK+e5dTEYf7VxMgObzASAUZiQK2DA==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-x64@2.6.12':
    resolution: {integrity: sha512-EcrU1ZkYOeGu6lzA5SGqtb2VwJlU3oYg9s5e5X8stKwcPO6KnOT4pZnMAxq6T9iTUbOgT1v5TG2jLjKkM3dTAg==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-win32-arm64@2.6.12':
    resolution: {integrity: sha512-1vENcqyuHk6T7BhHofv5WwEjqJe4l2GFYEsSuWdLPqeliWMuS4/DLJ7tE759KlVukKcX9W1+u22Wngfr/7w5lQ==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [win32]

  '@biomejs/cli-win32-x64@2.6.12':
    resolution: {integrity: sha512-qhKrlRlhBo0gnkcWEgewBMBnq9Czv79vZvywR6PtVPO72KLdLF5pjsL+tOSSxXeCtHCCjObsEg+RLjF3L33sNw==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [win32]

  '@bufbuild/protobuf@2.17.0':
    resolution: {integrity: sha512-hcPkSz6D7MiTU/5VBBhK+kxaYDoOdQ6yJRFJ3kS8Nydp+VZXfg1vrpABKPNod8bXMufsVCmiUJVIKFzCzta4uw==}

  '@changesets/apply-release-plan@8.2.0':
    resolution: {integrity: sha512-ZtItaDXkswepcTn4U8smOs66iRvsIzqhTLAe3YmMA7rgmqr2DYsIFk83PZP8mbjGRtDQS8FQLskYwle17VLA7A==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/assemble-release-plan@7.1.0':
    resolution: {integrity: sha512-n76HJimMhHsB2ILp4yom0teNOtBBhU1qu5z/ni0+TdB52Ogkh1i1xnBfGPQv2Kd3b6TrPfvzg1M+Wg8Sdh7AgA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/changelog-git@1.0.1':
    resolution: {integrity: sha512-FdS99KzRb4fVUCeMcXcIyUCa6wkUHVyIqFEd1joVERZ+dOVHV77Aq4owRKnfb5LDJ1Ank1ZY+9b0qJG6jGHDIg==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/cli@3.2.0':
    resolution: {integrity: sha512-nvhvc22zwAbkKSmI41TWmPRpd749zFxabr8rxl7cV8cUrp5N5d8o+I3QhOR3tjjypweY1QpV0b4Q2FEeqzeAfA==}
    engines: {node: ^22.11 || ^24 || >=26, npm: '>=10.9.0', pnpm: '>=10.0.0', yarn: '>=4.5.2'}
    hasBin: true

  '@changesets/config@4.1.0':
    resolution: {integrity: sha512-uS45o0lR2ZcfTIIzFkYJbcYnftXgBuGMcqAf7oQhw+6MUvKh2BkP/Ohqjm01ewmxuCPAtaPjO1w8blyGqVPeEw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/errors@1.0.0':
    resolution: {integrity: sha512-ElN/mEzn6zmETgjwf5MclCMa9ef59sAR0lfO8VSYIsiRvbC2FbLB/92EoYw10Sl0kGixxHFiJZUSv7dA+YpR8g==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/format@0.1.3':
    resolution: {integrity: sha512-zTZrJbfY81+/MsXsey6i3jQjpApz4PqRQ+nouHGDJhCa5sKCExwR9mZFQ/67lMsqZDNy2G2v3wTbzOmZ56EtaQ==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/get-dependents-graph@3.0.1':
    resolution: {integrity: sha512-aQRU6496Fr+oqs1YuPUvCI8IxLksbsNuPCil6D3KyObYNiDh1TH9vGde3KZw+rfseLEJcmFlx6UsOcxi4ZUx2w==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/git@4.0.2':
    resolution: {integrity: sha512-xvmmbY4+qI3VnbBKbMEUECpiIKN6DL1HSDRQgTpm/yyZIuqDrhktSAWfdFwIitPD5psTZG44tNxNUnebkqjIOw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/parse@1.1.0':
    resolution: {integrity: sha512-1c3Y1Xjw3z+DZrHuzV6qZjZE1GnyWswOkVWzhB0MkyY6s/WZb7HdckmMMvrFXVj0Fx7gwFsPyZDHa1Gsag+2EQ==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/pre@3.0.1':
    resolution: {integrity: sha512-4LXYgB0jPeL/NRLzuDDFW+cTrPmr+9HJM0bV9baRlDvoy5Lt+dTxArg9SMfqeKkWKNMxDNg2RcZI2vw4BJAJLw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/read@1.1.0':
    resolution: {integrity: sha512-kIvkNosIN/qsv63ik9nlL0tr15faYbQFY/qPG73RpOfhvXQ3E/xdqzvtRQXEtNp0G5JW8KOV+1p7M/xT8fFf1A==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/should-skip-package@1.0.1':
    resolution: {integrity: sha512-dWyV0BrdwMYEhUYOa/qqjiXak/G/YKNJJj9bJQXFW9mwar0edWf/IZUmNpFqjKB/lEopbepvrQkXdR6Gx0jgWw==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/types@7.1.0':
    resolution: {integrity: sha512-UmpOTft7EIMCJRpLy5oy8rLNXdyhTBMMOaNi5t4B/2zEiluyys3pKc1jBXDE22SXmmwMgKtJ/m2qxgD/w1iJJA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@changesets/write@1.1.1':
    resolution: {integrity: sha512-IZOnD8uQMPUmVSYZcr7wKtZ31xDFuI1ftpAqZ7oHkKmy681jJstugmVqL/mlKU6s4CjC3r3gv2W9go6wancHPA==}
    engines: {node: ^22.11 || ^24 || >=26}

  '@clack/core@1.6.1':
    resolution: {integrity: sha512-/bJEvzXcgWuN0epIL1CEnGArWZFRa4wtLYKwI+yQzt/61sJUA6kpsF+Aj+bRIExVgmPBY5vC7ewMQGjMs+sKUg==}
    engines: {node: '>= 20.12.0'}

  '@clack/prompts@1.9.1':
    resolution: {integrity: sha512-5eV7ldegYWfCsRp0N0Bb0UnK2N8hTZsxb9KfidjIGPHb1Q6boPAV2IIHtytHPltB3DFlmCJ/LtYT6iesjSiaGg==}
    engines: {node: '>= 20.12.0'}

  '@esbuild/aix-ppc64@0.28.2':
    resolution: {integrity: sha512-XExcO+dvLKvVtNTibSTBej1NCAbaGhWn9Ww1ZPx80qsahhPFe/8jgWP0IchNe0F3HwkU7n8ejhH8bjonqht8mQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [aix]

  '@esbuild/android-arm64@0.28.2':
    resolution: {integrity: sha512-5YfKeeI8qWfBZIX+u2xZC3Zlb3Os/gLS2sbEKM+I4ZOcsWmHS2WLysCcQZDAFRslDUU5Oiq44gf6PYN1vGwG5A==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [android]

  '@esbuild/android-arm@0.28.2':
    resolution: {integrity: sha512-kXXoiPVVGQcnIYGOeaovwOURpniDBpSq4A03qkQ+BMQqtGG6HYap3xne9C1O1yo4TR3qxlCX5IqqmX6fFo2Lqg==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [android]

  '@esbuild/android-x64@0.28.2':
    resolution: {integrity: sha512-O387ite7SzUyCcy3JQX4P4bLtEA7bLLkx+esve5JHnyYfNTxcVpXZo9jhdB0lTKN44gztELTdU7nS8Nr16Fs1Q==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [android]

  '@esbuild/darwin-arm64@0.28.2':
    resolution: {integrity: sha512-n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [darwin]

  '@esbuild/darwin-x64@0.28.2':
    resolution: {integrity: sha512-uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [darwin]

  '@esbuild/freebsd-arm64@0.28.2':
    resolution: {integrity: sha512-n+I0BTSRIoy+d6RPKnEVwql5UwBJolytvY4mAOIEJorKlqgPII8ix6slVVrfZ5Tnj7glIZvloylbB/EJPMWEXw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [freebsd]

  '@esbuild/freebsd-x64@0.28.2':
    resolution: {integrity: sha512-78XJTJkvPs0kz2w61301PJjXl4g7q3JqiYMZ/M/yVI73EHBrCRTgkhu9oqG7vPqq+a/yadEW8aD+agKlk5xrmg==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [freebsd]

  '@esbuild/linux-arm64@0.28.2':
    resolution: {integrity: sha512-pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [linux]

  '@esbuild/linux-arm@0.28.2':
    resolution: {integrity: sha512-XlDnu2q5yoqems+xay6wSAcg9DDD7K9RLKZEBOMZm3ckNpJBvOX20tSfby8KfrrhINDyv9V2YVZKY/SpoGJI8w==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [linux]

  '@esbuild/linux-ia32@0.28.2':
    resolution: {integrity: sha512-CYbnj78HsIeA+DhgUKgFCfvNsTHFhMMrinUrMZpDXJXKN8T3XViTZ/+wtHeVxEWY8ewSzTFN+nRmSwO2tZaLUQ==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [linux]

  '@esbuild/linux-loong64@0.28.2':
    resolution: {integrity: sha512-buwkd8nsph4R+ajRvw0qM5Hja/TXQow3ptzWO2EbG/cqcIkHloRrdlBtQlshyYGTNFvfkfJ5tpPLVkY4DtsPfQ==}
    engines: {node: '>=18'}
    cpu: [loong64]
    os: [linux]

  '@esbuild/linux-mips64el@0.28.2':
    resolution: {integrity: sha512-ZVykbDyk7519VwiNb9Lcj9m8XM6v5V9uKPvrEMkkEedVewf+0itkhahp4HDpgERXhwLRpWFypsGbG/J8s0QjJA==}
    engines: {node: '>=18'}
    cpu: [mips64el]
    os: [linux]

  '@esbuild/linux-ppc64@0.28.2':
    resolution: {integrity: sha512-CAXl+Dtd9UUuJd8pKKdwh6MLm3MUMiqMPmhZ3tTSXPqfyQ3vDl6R5hZdZ/kYojK4ofXtdfSv1tFq8XzWx3heNQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [linux]

  '@esbuild/linux-riscv64@0.28.2':
    resolution: {integrity: sha512-GeXCej4IQtU1B+QlDV8W/RRvbzI3O/Stss+/bCXv4lZls5WGRtu2a+3JkA3i4qIUlMXpcHebWpF8AkJhATowuA==}
    engines: {node: '>=18'}
    cpu: [riscv64]
    os: [linux]

  '@esbuild/linux-s390x@0.28.2':
    resolution: {integrity: sha512-3H1weTYZPxt/WOhByszQZybS9w5lKzUn1FDMsgEChbHWQwHYQQRfBxgCcZvPhjHfKyJjIievvMmEUawJrdY9Dg==}
    engines: {node: '>=18'}
    cpu: [s390x]
    os: [linux]

  '@esbuild/linux-x64@0.28.2':
    resolution: {integrity: sha512-4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [linux]

  '@esbuild/netbsd-arm64@0.28.2':
    resolution: {integrity: sha512-sSATRjPeDBg3pdgHoQfoYBob11Kk1FGa9lui5RIHZCoCkJa9QKlvl3/vKz2usCmYYjs7ymJR/2Nnsqe+Hjt5nw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [netbsd]

  '@esbuild/netbsd-x64@0.28.2':
    resolution: {integrity: sha512-lqnzCV+mM0gIADaKihiCg6ifgfU2L3h5E33rNQBN1Y4MaVGnzryzmvvf7UHxprpQdE8hpqLolJ9Rl+SkIRDpyw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [netbsd]

  '@esbuild/openbsd-arm64@0.28.2':
    resolution: {integrity: sha512-AL2qJILH7lNjrDmCQDvdxMfAUIv8KMNZOvrwAQ8i8//ntL9FflhOyMJ8OZSMBb8/AWXe3/5v5S20y3zCoZWKoQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openbsd]

  '@esbuild/openbsd-x64@0.28.2':
    resolution: {integrity: sha512-QtiuPytchRyC4rwUKhexJdQKvDuZ6hWloi3igqPQNUJCS1/v9EiO3UTOXR6A3FoMo4fnAKbWJdqaIwhOzh8qEw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [openbsd]

  '@esbuild/openharmony-arm64@0.28.2':
    resolution: {integrity: sha512-WkhYDmpTjLvGlScA1rwjRUmhl4k8oXR3cIbtqWmELgU/dFeHHlEllxDvdWcNJV9rbzCexB5vz8gtNewWLgCT7Q==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openharmony]

  '@esbuild/sunos-x64@0.28.2':
    resolution: {integrity: sha512-GPMSkTOtMnv2U2F8gxe4Io6qmVs+YKyp832Etqqxr0hFngmXQ3rzwytelm3GIn7T4VviRUlf3sOgBOiTdvaf7g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [sunos]

  '@esbuild/win32-arm64@0.28.2':
    resolution: {integrity: sha512-PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [win32]

  '@esbuild/win32-ia32@0.28.2':
    resolution: {integrity: sha512-YmJbfTlvU7Sdn9BB+4PRES4oB6pxgS37MAONj+hBr/cpXS1aBPKXxNnDbu+QCWPj0o9dgyxeq79g6c5P8KeuYA==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [win32]

  '@esbuild/win32-x64@0.28.2':
    resolution: {integrity: sha512-5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [win32]

  '@huggingface/jinja@0.5.13':
    resolution: {integrity: sha512-jM17MqFily1iyT/1LD3r5w8/CZiyapVB0+7vOw48PfVtzyKsXStmHE4jVTyDAD05Tqv3un1xrS9ILUU1ugQAYQ==}
    engines: {node: '>=18'}

  '@jridgewell/gen-mapping@0.3.13':
    resolution: {integrity: sha512-2kkt/7niJ6MgEPxF0bYdQ6etZaA+fQvDcLKckhy1yIQOzaoKjBBjSj63/aLVjYE3qhRt5dvM+uUyfCg6UKCBbA==}

  '@jridgewell/resolve-uri@3.1.3':
    resolution: {integrity: sha512-lhTtjtoEArWBjismtfS761S9Hlyn+nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==}
    engines: {node: '>=6.0.0'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jridgewell/trace-mapping@0.3.31':
    resolution: {integrity: sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==}

  '@koromix/koffi-android-arm64@3.5.1':
    resolution: {integrity: sha512-9SmF2Loz4vhZKLjS4bN7pj5q+d1sDjRzJd99QPHVu+lDVh7TEKbFl3ByFz81GagwDgHZ+cJzd77L6Uu+d883CQ==}
    cpu: [arm64]
    os: [android]

  '@koromix/koffi-android-x64@3.5.1':
    resolution: {integrity: sha512-pg3IC66VGprYxqhhno203EzLmkpVPCm5h5Y2L1WnRIL4U/NOIYxgQ2156R3o0tJjhm7vXzFruGwVZ+/ffC3pzg==}
    cpu: [x64]
    os: [android]

  '@koromix/koffi-darwin-arm64@3.5.1':
    resolution: {integrity: sha512-zG+PeEzi0EKVWmN8dQZE8SYNmtrj95si2Lg5jqV+lh7QQDd4xTIAazkyS2iRTGMGpXfFNlvzC6V8nqND5ucZSA==}
    cpu: [arm64]
    os: [darwin]

  '@koromix/koffi-darwin-x64@3.5.1':
    resolution: {integrity: sha512-vM0VWeSvfMRwDlEd2X+/cAiroe5EYweHMJLfFLNRDehYJnZ/2XPBmTZtJDD+JJZbgB7uOTlmg4YVBMsdI91ZwQ==}
    cpu: [x64]
    os: [darwin]

  '@koromix/koffi-freebsd-arm64@3.5.1':
    resolution: {integrity: sha512-sf7BV1avmqdPFU0ZtG4a+CrCJyjtJ8CYTjOLgeJIEh5wn34X/uolyPJ0HM7AQpR8eh7ufrhOMGx2NCAXvi2etA==}
    cpu: [arm64]
    os: [freebsd]

  '@koromix/koffi-freebsd-ia32@3.5.1':
    resolution: {integrity: sha512-42txNGzZbk80NRUJ4OALX5DX/w7Xn88nyROb84qonwsd4A3stEmj9pZLPi9u5XlfgfjWpt26i1Gpt4Wj65u6NA==}
    cpu: [ia32]
    os: [freebsd]

  '@koromix/koffi-freebsd-x64@3.5.1':
    resolution: {integrity: sha512-KGo2WGkP7Pv+m0Kuc56I8cfRFsgmUmKDJq+km6mkj9sj3+i3Raup42PJlJ8dDXZbBLdGtoTbzXdcxJdv4I4kAA==}
    cpu: [x64]
    os: [freebsd]

  '@koromix/koffi-linux-arm64@3.5.1':
    resolution: {integrity: sha512-8vw6pFLGK4qkdY5q4NiWPOFKs0sNTREkxdyi41EpCSusGEEPmCIdJ5bbGxviY4ccoE2+P5VHqFZbl+y6hqkQWA==}
    cpu: [arm64]
    os: [linux]

  '@koromix/koffi-linux-arm@3.5.1':
    resolution: {integrity: sha512-SWR3bbOt22u3+kPrxIo7i6bbt4viYKorr6IiXHXQ2CDsM74PB1ANby91e3RqKdriH4QW5dV4uxOaU45zOTxfQw==}
    cpu: [arm]
    os: [linux]

  '@koromix/koffi-linux-ia32@3.5.1':
    resolution: {integrity: sha512-zH8fzOj7R1Aa2ZlPMGIYK4T7PhdzEY6nE6cNNqRGhvD9FA4sCMlYjuuveAF9tnREEBuHrUKpITyoYatoItIL6g==}
    cpu: [ia32]
    os: [linux]

  '@koromix/koffi-linux-loong64@3.5.1':
    resolution: {integrity: sha512-6wm1ksHAIk3uIRrY/rodqu9p4sS573SWYDf4uRWqg/1twXpBpT1XHfCoJ9aYqPWvk26er1UyQUB3QGtPKrFE/A==}
    cpu: [loong64]
    os: [linux]

  '@koromix/koffi-linux-ppc64@3.5.1':
    resolution: {integrity: sha512-/Z3IQjhEtD4EgIuqIS9AxP4/OCIywMXsZX2x6jTrrv1JlU+s9X3LVEuQsI5kUh9d92QBQ6kNy09o+fx5z3qKHg==}
    cpu: [ppc64]
    os: [linux]

  '@koromix/koffi-linux-riscv64@3.5.1':
    resolution: {integrity: sha512-etfo9ETdwizSMbcQIPdurV/sI649HkX65EPGBL/eWWIYq928839QbBrQHbnBIjIkN7euI2fNZEWKFkcGwUJn9w==}
    cpu: [riscv64]
    os: [linux]

  '@koromix/koffi-linux-x64@3.5.1':
    resolution: {integrity: sha512-JgonkVeXsic592tPyo7SWPouzxYRUi3dwHZwa7YY+Vkji1IYhz5CtmRzu8OP2wEINinPi1LtNDsvpa0y+a8MwA==}
    cpu: [x64]
    os: [linux]

  '@koromix/koffi-openbsd-arm64@3.5.1':
    resolution: {integrity: sha512-aEt5RfpvAQujqoNbN3EqHPGYAnmB3SNyKqNlHhhuQ5lJ42mqikmonsTKrtsezoCRSbJkZ8DtdY46pkSepnSB1g==}
    cpu: [arm64]
    os: [openbsd]

  '@koromix/koffi-openbsd-ia32@3.5.1':
    resolution: {integrity: sha512-wghRnmYxbpBOUBb4Rxbs0FIfgaDKrgBf3lSdv40jTzvIrXerdL4/awI/M0W6yhDd0tSIJXmB4mDJcFegqz6VnQ==}
    cpu: [ia32]
    os: [openbsd]

  '@koromix/koffi-openbsd-x64@3.5.1':
    resolution: {integrity: sha512-CDE74dKKx012JfJtaCiBSrVGSR/SdSu8Ie4FeyM/f5jLlMyCtLjQrJQH42UKFVexotfoFBjm0652GqacvKJRfg==}
    cpu: [x64]
    os: [openbsd]

  '@koromix/koffi-win32-arm64@3.5.1':
    resolution: {integrity: sha512-C4KUSK9lwmug57dP22nKDt88+FE7pzVC4fMeZCMAbVW36Erta5I5avJpb5Lkt1i6I5Lh0hmJ0KMMc3OefZ0hTA==}
    cpu: [arm64]
    os: [win32]

  '@koromix/koffi-win32-ia32@3.5.1':
    resolution: {integrity: sha512-/MrHkUUE5bhQeW1tSfBeOnF7BGYZ8v77nfLNDXEEhbjm92ZKBdBdKmA0t94IY/ULPh2c9SJzNCSSIm1C4jK5BA==}
    cpu: [ia32]
    os: [win32]

  '@koromix/koffi-win32-x64@3.5.1':
    resolution: {integrity: sha512-bQum9wgEKRQKlMSRdbt2AMFO14SJLgOqKiJUdoQLwQXu1Qx9nbj8lAVezayDk68ZbSSI+CyXLQYp0PD2OI06yg==}
    cpu: [x64]
    os: [win32]

  '@manypkg/find-root@3.1.0':
    resolution: {integrity: sha512-BcSqCyKhBVZ5YkSzOiheMCV41kqAFptW6xGqYSTjkVTl9XQpr+pqHhwgGCOHQtjDCv7Is6EFyA14Sm5GVbVABA==}
    engines: {node: '>=20.0.0'}

  '@manypkg/get-packages@3.1.0':
    resolution: {integrity: sha512-0TbBVyvPrP7xGYBI/cP8UP+yl/z+HtbTttAD7FMAJgn/kXOTwh5/60TsqP9ZYY710forNfyV0N8P/IE/ujGZJg==}
    engines: {node: '>=20.0.0'}

  '@manypkg/tools@2.1.2':
    resolution: {integrity: sha512-6QEf6yqFbETdwGITKq57aYoPfX/3K8XFNwsAlx0C1M7o8cb79sv1M3w+tWuWvIcSbNqrLF7OD7YpZMVVz335hQ==}
    engines: {node: '>=20.0.0'}

  '@observablehq/plot@0.6.19':
    resolution: {integrity: sha512-8Tg8+doIBDKTG6gL9Px7Tws+Tuni+bwjhaJufAKR3V8HFi2dtGQf57fH0UKwOrMYgjmEdX2PP1E4LIi7gyhgYw==}
    engines: {node: '>=12'}

  '@oxc-project/types@0.164.0':
    resolution: {integrity: sha512-1JjEcP70HexWwqyVcprAljkmeuPuX455ayiUrqnbXEt3NeN/N0+qxCkln3Gywccyd625TfmrqY3nwoLyKO6r6g==}

  '@pnpm/deps.graph-sequencer@1100.0.1':
    resolution: {integrity: sha512-pOr5+q1fLYKwFN3LAJuGZEnfXDcQ73zqgDHMtGy+K+uIoUqyY+6MeDCWFwfu+4EFuq76I5EPFofoNAI+Bmmq4A==}
    engines: {node: '>=22.13'}

  '@rolldown/binding-android-arm-eabi@1.6.0':
    resolution: {integrity: sha512-YMjMgmqf/nk+tzo2uKPmggduG4Ep9PU55Q9neFpo1b22ptLEl0+Ojww4pPh9uFaI7En7ylfX/RUh9WU6RBGq6w==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@rolldown/binding-android-arm64@1.6.0':
    resolution: {integrity: sha512-Arp/Q73KCgnKzor/mYxJe7+Ev3d6aO+hdkK18DdILNRANJ+13MuE5GW6b1msPa56Glselr+WIIMIgvWswbGuMg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@rolldown/binding-darwin-arm64@1.6.0':
    resolution: {integrity: sha512-kUcrlr6013TFzjkM4tcZfPFRERTn2RsGgrOjdxCCPrp1Qnx1DXN3fwAQDAtfO7i2KzpzcnVc90YSeI3/8KHGhQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@rolldown/binding-darwin-x64@1.6.0':
    resolution: {integrity: sha512-3yNPT2FTwiEBdkevHdXKtP8a0Q6voIUrSQFPEoljKSPJYEUZybGKkWM1sOxbkpC7MxGKEfx7QjIZN0Fjd1KQWA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@rolldown/binding-freebsd-x64@1.6.0':
    resolution: {integrity: sha512-76kz89+iJAc5BsCB9/l1+uD0/OcTAEs2sfYD5chqZzYI8Ndpt8omRYrh5PkXfx7ZGtdLj/0QAPOSvMEKiTnVYA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    resolution: {integrity: sha512-8cKhSRoBx+lZlsSC2wLmxFYRZTdhFL9i2nbmX7X87yV3q0684LJuV/BGLXfegeLq5UDY4I4aaEiMkx3hRaZhlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    resolution: {integrity: sha512-UqQU5+Sb1Pz69Owl0aOWPFy0d1n3HAKM5aVATw2nH3IpoZkfMi96p5vJRtjJxEPfPRaA3v5Kdku1ExbeM7lG0A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    resolution: {integrity: sha512-i1FzHA/zY03Ri01exOVOjfDEGn2agbJFWcVjUdr13dGHfoLk6L4O/sN/3eyBBhtFJkPamKYols5Z2fIFk7GonA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    resolution: {integrity: sha512-2Yj9aJhXZUXjg832eLgdqx1MFqsLWLC0285bJOPDk8xywNaDMqUo+hDhglwDA0/sj25U0RzB7wGZBxbHGWKxug==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    resolution: {integrity: sha512-t3ULUwmiMOnCY/g7FlqGJMbjiNZ0L0JcwD9LKQfo+UOVgC2EYStbptS7E0CkyquNAv1RuVISfLgjkLyNo9KIlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    resolution: {integrity: sha512-Y9Re7e4aVfA/lfgVMbbMb9+D2d4kZzqnIz1EpfM38anIuz2fE1TkJt+143oXY7qvOk+lyVBxljBXWaWRdUZlCg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-musl@1.6.0':
    resolution: {integrity: sha512-OxehJv+vK1JmD950aDJ60SdunzRWgXs3CEu0L7TSObEN9KLfK6ivszN2t7U+Yyd5oFK7ltkkfd3IAdio5triJw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-openharmony-arm64@1.6.0':
    resolution: {integrity: sha512-RaxEZO6i52uiwpySyPtHtt+5piyxCGuK+3wKiR79rYpEa8S0/4ckQ4589m8yhRZuRWuZo8JsmfhT/LDF8GbLCA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@rolldown/binding-wasm32-wasi@1.6.0':
    resolution: {integrity: sha512-YNbCfRtylAMEQkflmrQoUXmkmJ1lURu/Fm7SWHw3Pb3ZRhnFiOc4Ma+57/qHGF2tiQfOW/3J7gUk6xHpzw1Maw==}
    engines: {node: ^20.19.0 || ^22.13.0 || >=23.5.0}
    cpu: [wasm32]

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    resolution: {integrity: sha512-8sFFBSzh/1HOH31mK2lvjVKsWB/nWS8SpxV/WmaJEsvhr2xQ4umPknatY2vDVPlq/L8om65dGZyRDlnz5gwD1Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    resolution: {integrity: sha512-LQWydeQypYkdXkFeOVqhzvqajAsiVGaUdwOSa4lojwYv17SNCpelIPhLeTiZt3suqe8SEk1toilbAw77g3pRAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@rolldown/pluginutils@1.1.2':
    resolution: {integrity: sha512-9r1cDtD0TxNBF9lVoW3Xj29xy+K+6581w4SN++wpqCDp+PG7i6hL1iU6H3pxy0ULkApALahn4s8uvN/AsKAIWA==}

  '@rollup/rollup-android-arm-eabi@4.71.1':
    resolution: {integrity: sha512-fjrqCsxCK3mDnavo+hryrEbNpQFq2OzxPdYRPbJMnZ6462VKyv2Y+z8fWh/CZq+ET/vFmluDCRn8qkxt3ZpPUQ==}
    cpu: [arm]
    os: [android]

  '@rollup/rollup-android-arm64@4.71.1':
    resolution: {integrity: sha512-iKhyIycmVFTY0brmT7Ht/LzO4yUQQdKowWI7CXpjGXX4RmD7NpifO158LbEneDuOKVnjXCxbBahuNV/CG+oAdg==}
    cpu: [arm64]
    os: [android]

  '@rollup/rollup-android-x64@4.71.1':
    resolution: {integrity: sha512-73+KsBIRg5Q7C8G88LV4kyj5ZNKBa7iUim2/GwcsH3rCUIlDQSORU9DfPvjx2NZhVB1fQBoTxrVOUigS3jcjiQ==}
    cpu: [x64]
    os: [android]

  '@rollup/rollup-darwin-arm64@4.71.1':
    resolution: {integrity: sha512-FHyAoBKingANmbD/b0Wjq9MxK4oy3x2j/0ewMthgyG06A44gb7h+BZIVw34hmSvlJdmjxYUWgHfqYSSzw6fqRQ==}
    cpu: [arm64]
    os: [darwin]

  '@rollup/rollup-darwin-x64@4.71.1':
    resolution: {integrity: sha512-wliuy7lnWh/x108qibnsa/5uRLKSFUhglV9AKMl8yHCzTpINbj95QjfJXSzsWhrTQQj8mA82lBRukQazRxv3mA==}
    cpu: [x64]
    os: [darwin]

  '@rollup/rollup-freebsd-arm64@4.71.1':
    resolution: {integrity: sha512-/xJZcBAzP+H60LJ4OjZDvsGUoPsDvGgLsabetXTxyiE7uyPSFEM58A0wCQVIWCBL3093xqQ3WQ+m0tVl4PvdrA==}
    cpu: [arm64]
    os: [freebsd]

  '@rollup/rollup-freebsd-x64@4.71.1':
    resolution: {integrity: sha512-NteDe2ZJQTNr9zGYnHn/RleLshjjlMp0/aaz9T7PTAl3KnDRx42iSXWqRZrDwJds05y9W3XnaqDii8sox/GAVQ==}
    cpu: [x64]
    os: [freebsd]

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    resolution: {integrity: sha512-b3Ac6ceH7MONNLygO0hFACEfm+t4hfquu3Qo9i+Bq34l0Gg1zffBdcut639wx4UhISLnzr+wAN3BmmsWSJcYXw==}
    cpu: [arm]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    resolution: {integrity: sha512-ehe7bdOI3lF+t0A1MBfKmfJeB1MsA/+iu7NIGwijFRxfXHD018sfnpTSczhlejfeD5gor40jmgxveBdoaXxL4w==}
    cpu: [arm]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    resolution: {integrity: sha512-6Iwen4xKerrzWHUwwyxIERx8YiPce3KXD0buLNrhyx+ErEFBXS7B/c3sMA5q6C2LBy+Qh3G7SgN7wbWgN5QiOQ==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    resolution: {integrity: sha512-NA+pAfbiFwYlME7qE/BHKWht7/y3wCxpkwSmiJ5OW2+Ofux2hY0smWbSye42Dby8CggXHIDzghUfcI3cvjtSbg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    resolution: {integrity: sha512-uJxkfNn9TprNzxdvn1E/0oaYzpAkeu9EfIGK6wsAiZj13Xc0neV3/pyBfGkXfF/Ay+le7qBjfhSMVk/V15X9Xw==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    resolution: {integrity: sha512-Tzs+MKtKCwKcHLw1Sd3iRJxK3Lb2dqjbkhA2BPvTjph/UvRBhUwqOjo3hzLxT7j2gh87f1G72JGP0kD6x4KH6w==}
    cpu: [loong64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    resolution: {integrity: sha512-b8RrQWKF917qd6tiViqEiIJcEEKHKEoHhaErAwgCdyifYRmAZLG/FWyYGyTas0h6Q1lrU1OuSXqQLL1AzY544g==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    resolution: {integrity: sha512-VVndaQZhb1ZSOuh/GeHqyRVJJ+ThYkLfY+drKgOuN6cMo1HTBcbLp5o5QiOXcIA87OpcHqqSLJjhOwKXaDSPVw==}
    cpu: [ppc64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    resolution: {integrity: sha512-LehnrnI6x2L3afZPZltECU5TBDLR8SDqJ9HcgC2C9dsdDUZsaQUhcMiihSt0c13NLSmhStgA7ENT/jn1nMG8Kw==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    resolution: {integrity: sha512-20fj2AMKQkY20lD4aS12UndiHHAoruJLRPzeGWAOjXWC7OAMNpXkC3Q1bX9vc2KaoHY7z9URHY0lahp5PEGBTg==}
    cpu: [riscv64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    resolution: {integrity: sha512-HyuWTKxamkXkIsl3tubGd+lrxr3popiJ3v96hYBCHLPTbwGymjVD4d/TC5I6K61R9nxX74L92heFu0lub0s6uA==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    resolution: {integrity: sha512-fY3Xg/5OXMbBVGsVkXfHE5qrVeKOFX02+VXhrU0mYXO2583c4cXYaXYpFLuhNFmuXt2xjff074Vwptb3SrojVg==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-musl@4.71.1':
    resolution: {integrity: sha512-XnU6zgMUGg/Wz17ByU7nvBv2ZZ+ckf4dbjlNHf6VoQGOq/B3/w27KOCE9tAHNdnmV79YnfNpxQc1f8bq34k3Ow==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-openbsd-x64@4.71.1':
    resolution: {integrity: sha512-zXNu7ZFZpjvGblDH2urAm9Ued6wgY7lULgJ6iQQXljIuT96MkR7aouORtKhq873VWoNwzEMfIA3l2aD9fKSJPQ==}
    cpu: [x64]
    os: [openbsd]

  '@rollup/rollup-openharmony-arm64@4.71.1':
    resolution: {integrity: sha512-qOCv9tnXy1SMLkojF1h4hLTZB02CorS3mKzN+a7/q5g7iqZBdVTXzlDk/6yPzvJdaMmamRGLnc+O5kx9ulmcPQ==}
    cpu: [arm64]
    os: [openharmony]

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    resolution: {integrity: sha512-VDXSfAHbFtFCVAUSxktlj5fjQEjoEfyp4+waR1t/AGV71hJrm/EFT2q2GwExhS7MZ7nFljMPZnld/WBTKBXePQ==}
    cpu: [arm64]
    os: [win32]

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    resolution: {integrity: sha512-auU34+gvKT+xKM3Z82q3wpBgQwVsD+XGKt7A66tuLZ126vcmrEDHEKK8ml3OOTGai9bnuqcg8z2jngv9e9nSHw==}
    cpu: [ia32]
    os: [win32]

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    resolution: {integrity: sha512-1/uH2o6WnCEvlNDy58H1bxR6MCFECfBxKPTenBgnVoG5EhC15xjsRYiDri+lnZXdxLMNJ2pSEDH85tML5S9WAA==}
    cpu: [x64]
    os: [win32]

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    resolution: {integrity: sha512-YYcodNoko0rmfbnCZIy5m9TXIHNy1c5AxtQBANLZqvUQCVY5EmV4rZNQes15IIk/xJg9ISV0FVie4IzdWTOe8Q==}
    cpu: [x64]
    os: [win32]

  '@stdlib/array-base-filled@0.2.3':
    resolution: {integrity: sha512-+npZqPn297Gv+D6B/OUkDT/3JGFdrr31+d/SGTeCzm7JQ22tGCUDmixDXwqVp9fWwB+LbjrOWrXMKluUTLcNWg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-zeros@0.2.3':
    resolution: {integrity: sha512-C+eo5MFy37TR7BJ5EDK/5O83/x1n4pozCRj3fcL3ZrURTwUHq0nwRCVCmym/DrmZuxb7MM4xHyYto/suoQOm3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-float32@0.2.3':
    resolution: {integrity: sha512-LxdKGrpsCehFDgU+nw7r3/NL+g8pe9zcDn/6fvNwiuy0AiunX/+c8lin9qUy/FEhrbU6aFXepFM2Ql/9YQD+TA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-float64@0.2.3':
    resolution: {integrity: sha512-LtQOcxfE2zX5QnYfLNfptSV9q3JUGkOvGhvtO94iPXEvYTvJSEWLK7G97AJR9MK3rdL1+USjGQzUPiUd1/kAbw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint16@0.2.3':
    resolution: {integrity: sha512-ceDGvNGOxR2kUO30USUWL8ezKw+R6wBwQNJmPOfT1HJRmCxio+eRMBygmxoRmWwoj2pj8IHC/GlC3N2kSNN0Iw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint32@0.2.3':
    resolution: {integrity: sha512-zZGjkJjPsgp3WyKOCICOGaJ3OoVyzwgyZgyEHl3wlEqfPhUPpVJGLhy9mFx8WIoTGHsCWHs1COWZfh88bL/pSA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint8@0.2.3':
    resolution: {integrity: sha512-+UVsdR94Qe1zXEbpE+rpXFxp/VB8+zGxH3d7RH2cUpy5eFeqcSQNvxaxfqZnbmqk2Gu5tJEv/ZBcTXkpeKH7HA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-float32array-support@0.2.3':
    resolution: {integrity: sha512-nNRO8I4dp3CtxFXCD901IBmVc+/otaFMr/Mx1jN956nkaXaL3GZR6p12IGgN535Nj3QILoKPmOG7gOjts+uQOA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-float64array-support@0.2.3':
    resolution: {integrity: sha512-BbHjShic68woFydK2s8ECn4uKM+Cr3lB6kBP+9wK7wkUGVzq4lo7n+Twt0cBbgwJOGLlQayJQOQAVVq/nu/wDg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-generator-support@0.2.3':
    resolution: {integrity: sha512-wr4w9/ufSBHSj+x3WNGK2WdEA9u+itVeY2Tx6ExN7w5avBAFe5EF8/ndeta4iQd8Su6YKJCqCUXNVJ3Dq4gl5g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-own-property@0.2.3':
    resolution: {integrity: sha512-BnX1Lpvd9YaucQLokQrf7ppLwa3V+nTUQ9qoys5SloYhjwbYWtO61SJVT2JK+cfsCxUAx/HAh3dN1qTKxx1PIg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-symbol-support@0.2.3':
    resolution: {integrity: sha512-yNsJnCb7HWye5xhZ/eRIpp28HwOVFF5gUCKeT1p4haoDJOn+3YEPYaXMn4mYK6kRN96tUhovlJQv9H/9jwnLpA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-to-primitive-symbol-support@0.1.1':
    resolution: {integrity: sha512-nobeU8aB76XlDtKCC4DZWRdWSbPCoOGOOwEuVoyJ058gNacR4lRPoCA/7cxAVl3UqqLwhX3E1MSOMxNTnMyTGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-tostringtag-support@0.2.3':
    resolution: {integrity: sha512-9sULfRKYneF/Mq6F96xqeQrf0a9wdJc1lNZf2wfs1EtRwQHQfx5+QlYl7hp3gWI/iid5M4Npme86T0413eaBfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint16array-support@0.2.3':
    resolution: {integrity: sha512-7PjQTyXmpIczUz7Vx8c7BcdroJmMmQjyNQDF9a46Ya+nZxqH7g9jRsxmvzqVrSyXhkIyAbw1Ao2QyKocz+hZhg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint32array-support@0.2.3':
    resolution: {integrity: sha512-xa/0yWs+fhp/yUZPD3/ZmQCXqv7haJGGJE75HBX9tw9CHgmqpgAihD4yGy982CtQaxEltH8icNOX8CQzZZS31w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint8array-support@0.2.3':
    resolution: {integrity: sha512-cgXcNtv5PS+LEV0tj8VOZ8WVjLJuvSzG0GolF+2M0u5le2hHk7BfKH9bqmrk0AzpipAEEdQgp4CGc/Mmji5s8g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-array@0.2.3':
    resolution: {integrity: sha512-ayRsLGmssNO+8SR63tPP2+LZCxFVsSXtdN0ToSdm0kAOaGT4e0FoQus+AlFdhW5xWtvoxL8r5WKTVqJ514/rvQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-big-endian@0.2.3':
    resolution: {integrity: sha512-+/X7ZcXFdboHIKDtxnx25fKmf9EhPRyp37qp9H9tUb0RnPT8SgmQKtYZxovp7EeBbESZOKSousg0jZKLbPqRAg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-boolean@0.2.3':
    resolution: {integrity: sha512-36BETlRDrBeCOBLowW1/vqk9wD+OA3Wp9eQxFij/7icKiMDURH+Fiw2hfbhaZ3c3Y9uEN0rAdOT7AJlwWhXc7Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-buffer@0.2.3':
    resolution: {integrity: sha512-ppnL0sC5XHSk221AYjT4zD33TDB/XuSkhbbbr5sviTH5+88KAqy7SjFlvcpqpvB2BvEVzqRE1fgVso8SjGQD+A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-float32array@0.2.3':
    resolution: {integrity: sha512-fHPem8taZPd1YoYIB1lqju9HEPDUuY/UFKG0/PquCZtA/g32TEyMM7tb/GCcDQuxno9jnH4+6r7CTfHaa9758w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-float64array@0.2.3':
    resolution: {integrity: sha512-GEuYmjWDT2PY530fIO4qBDr4xO9vYWTjyszkyma0RWKzyGBdCV6GYdMj8qO+W7bOVsqeuoYNTCNebOYfpgZbSQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-function@0.2.3':
    resolution: {integrity: sha512-6EdSkdJ1KtILdGb84MhherNtitGgzHH+u6rs1gGj+294wg/9IzLYaaHDktJVRN/viD3XLEQjPGzSTq5x5DzPbQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-little-endian@0.2.3':
    resolution: {integrity: sha512-TvKdQhKwrWf0rik5iiurlI1hpJru+bbYGByoSJ6SScTvZIgf54MTYEsWgVyoNqMw8AQFxOyDbMRee+je65ZbMA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-number@0.2.3':
    resolution: {integrity: sha512-6i2RoG5TYn7mfKnPmvAA1Gdhn3PxvQegb2bh2pi5k/+xXgEHoubpqBSVxZBTZ70GIkPwNFJQDRWqwOwHet6enQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-object-like@0.2.3':
    resolution: {integrity: sha512-K6G58h5euEVSEZvFZSHADoYL7sixNTRy+ezHl/I3byJpC9PJdvTO0XWYD0CT0yVXIaqmCYU2NsPpgGdcPLELFg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-object@0.2.3':
    resolution: {integrity: sha512-H9NaVGuPl4qA3J4gDAzy+sHCkTImVycoNd7izPF63JuAlEO6KTdpVK7stQBXgcWf1pyRHem7ZTJCzht2UMLzcA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-plain-object@0.2.3':
    resolution: {integrity: sha512-MRdn9kuzC4Hf/2Z/911yZUso6s6f048Ck3dO1j9scHk9EKnU404XrC5NJHeZ9OaI/689Fs+JKDWyKyqyHYRV8A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-regexp@0.2.3':
    resolution: {integrity: sha512-+QlQMHrmSmF++7gK0Jjgy7W5aa91gAfpFWPyY4gUwkrSc+mY+JPPYW4peAf+v6dXABOgfKH/JOaFPSv227SSTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-string@0.2.3':
    resolution: {integrity: sha512-KC2sHwnIo775uEPRG7miERHb3DMABf37jS6o2bmcMHyME+gl+HC/bnqgwYTfgOsM0YOvYMSgA1HJo6iPDXdFrw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint16array@0.2.3':
    resolution: {integrity: sha512-gHnj9FpIpyiIgsDfA7exvfqqn91THgGJD6BAWqiBgQQccK++K5q3ARc31ysTBuIea1FqYfpy30vt2ZW46lIMcw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint32array@0.2.3':
    resolution: {integrity: sha512-Jt9hp3iolCoQC6zC/yisTvxcuxhZ9jyiYwNzyEzgoY4GdV/WETuTpQKwTKbgQkJdUbcl/3VIQaVopEJSUaoV5w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint8array@0.2.3':
    resolution: {integrity: sha512-a+CzS7ffk2D8oFsswqGJk3L8zpqcnzuB5rwolilRVQtrWjQT/s2ydv5b1HbMB2rEcT6h64rYJDNAITeetGmzBA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-equal-typedarray-types@0.2.3':
    resolution: {integrity: sha512-eBfODSc+zsPnsIXuO1cmWZ6AgGFXPpx0YEApBFzG6akllcPssYuOIJHuE9xBdgL2c8NAGKl91tMitlkmEulG8w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-equal-types@0.2.3':
    resolution: {integrity: sha512-JfESREBknrUOorPQp6y0vQicG5oSrzopRs2/Uas4tXRWRWe8J+WI60W/HTNAbfow03a5k30M9b7Vg81N6zf2mw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-is-type@0.2.3':
    resolution: {integrity: sha512-EajA0tANjWepz0MVE0zZU45CXLA12/uuRpQ+680ZBfULsVc0plipSQfIMePBgHueJe9YMgyqm3r25RXzf98i7g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-is-typedarray@0.2.3':
    resolution: {integrity: sha512-szTmOUQmxi7wi+sJjOpmqBeKdaTHXJAYaBAlrT4Lm8KPjIGr+RP2Fvi2CfFqQu4faekHEM/AXuKbujZnc/P7Xw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-status-ok@0.2.3':
    resolution: {integrity: sha512-rA+0Vo1ULn4uBHQ+FfagPAcikFT3W/t9I7HdP7SMjz71IZpkWyuxVFZi5MTv2+7hGMYA8be5FibLz20uzbZ9pA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-tools-array-function@0.2.3':
    resolution: {integrity: sha512-z2a2G6f9Exz/V0UfE00TLm1sp6W+pOdYltekRRgdEgFNPPP66WxaJfFLkXwqZv0X75U6TuQ0pp7tFq6Ac0lf5A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/boolean-ctor@0.2.3':
    resolution: {integrity: sha512-JmVu1SdJHYK5ubLl8nqi0gfYX5kAcSRRJYNQ7JuG8oU6WtkIMsC0ahQ8+3G673czRaQ7HGE+pL0IZiH/s8HSrQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-ctor@0.1.1':
    resolution: {integrity: sha512-P5aJ7kJ3VkOCvtwIipYH2t/vENK8XnwQGDChQiZAgkJadrF2dKYOXa8t1vWEsy/AMVujAjamHlCXQffhafYm8A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-reim@0.1.4':
    resolution: {integrity: sha512-PXnims1rRAVGARrpoeiwxkYcThjCoXv3iLhUhz8oyulcHteGkJuBAmhnrLANfkh2ro+bFlk6lC9znLt13SOM2g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-ctor@0.1.2':
    resolution: {integrity: sha512-xCVE2Lv1/I7A/2mDloT3hDCpA9NP9XOqZKpyKhg3D/9D/vJnh1rnn9CK8+xzVfRborsyQbJF7OI+Ijc3szDI1A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-reim@0.1.4':
    resolution: {integrity: sha512-5IxS+GqkVezTGh57Gp7pIyAHS+obDqUpq5y7KpAjrH0s6gp6oN/m+tmPh7K6Yz8yX+7FLVn5b9lZxY1otBBEJQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-eps@0.2.3':
    resolution: {integrity: sha512-gdDE9eYNuJqIxmpWFfFsTx24uJv3BV/S+MKi3vj/TgWFeGMnsqHP+xIf46Hby2OwRbr6yYzsVwfJMAzF7ItCQQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-exponent-bias@0.3.1':
    resolution: {integrity: sha512-fUqcun9eGniI8sqsZf06qa064cKcp6cARfX9dXuGnCQWSWEwn8Q/LKr8zEgUVEu6cJCVyCMHgm8VPpkTpnFPAQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-exponent-mask@0.1.1':
    resolution: {integrity: sha512-5J38bgxW+UlF9AHG+C9Z7ilx25aPSOr3ECyK0LThG9H8Kw2zL+9cNbt72vRnVr0BSCv3NKvgxPza+B/bB7IJpg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-max@0.2.3':
    resolution: {integrity: sha512-M1Hgv/fUdnuV6uw9yyXXOAf7Bzf7I/8naaYolXGX4h7B6XSuCT6Of/0BRxXlU9D+V6zPniGo2zdBaXUGfek28g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-num-significand-bits@0.0.2':
    resolution: {integrity: sha512-qml2Wmm1/gHOGmEfrR1w5G2wYsBHKfCLBaJ8idZ4IMcBfmR8Ez4I9K3uQ3EZ6mW8QU2nUIgp0Fc99lnzLoH+7A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-sign-mask@0.1.1':
    resolution: {integrity: sha512-LpLyCmkhzwotXb1mAAkAZ4sTk5lh5lW3Q1pOp6jtepEFT/marQsoeTe+0r0mIwSncGbym/eEB455qUZQsdiTBg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-significand-mask@0.1.1':
    resolution: {integrity: sha512-+IA0fHkBV7X00ZTqAo0ZZSSuh9fjLGB8+4ot8iR0irC0YxPLkvyPzFHujnWFu8UD1Eu3SZcyaCY20CLcgsGr9Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-smallest-normal@0.2.3':
    resolution: {integrity: sha512-u/EzlthAeRba4TePLQzTyivIAp4GB9jLdOwE9FdxSYmqUwAbEIODkd7vft1ArzuCILRHM4NNNESJeaLlv9Qd7w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-abs-mask@0.2.3':
    resolution: {integrity: sha512-owGGn8KvmHmne0u5ItTvOpHL6lUJP+tuUe2wzrKYiZuoUTg+7cOhNW4fPWCK8AFYxs11Ha3qPA7oAzjqlq+Log==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-eps@0.2.3':
    resolution: {integrity: sha512-yJY7ipPOriceMh2zQvNVDYRrBJlQoBN+7cejox5DxTTn5zytyJn9sfdBQs2buGBqT7BiV+RJE7iE1vQdhuslcQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-exponent-bias@0.2.3':
    resolution: {integrity: sha512-AdJFdh75o8cBwT/zjRebtZGGz0lYY2P/ITKrxHo4snqinm+DoMFRChkYM2s0QYn8ZgFBHQ1iEPB0cYzxTLk3tg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-exponent-mask@0.2.3':
    resolution: {integrity: sha512-mkSAIakaixXJy45Ss8G7QbrS6eQemGjfIZhwmwlWDHxCJEVcfpuIijO/N0gtlF/MnGSOACwgn3Qkt1t3Eg30IQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-max@0.2.3':
    resolution: {integrity: sha512-b+G9qRNbN4/Ke1BKK3fP7+nWahbWJhcCpbieaiAsbdJyucx7oIaHyzcnNDSmPYhVP57iGEqL9RzhVRd0u4+u4w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-ninf@0.2.3':
    resolution: {integrity: sha512-X0t2gw6UKfzDRRjYH8k8dqRv2C6iI2sn3UrunRIzCL4WYYR+QWn1UwjZWG4fviIE+QuEGTyoKKb4wG6gTiS8yw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-num-significand-bits@0.1.1':
    resolution: {integrity: sha512-pb5IMIdVb22DP6yJc1PmsqTc3mmn02ze4P1oE5aZY/0v4bPUf9yegUmYIyCEWPfM1HX/xnW4GwXDZ3QptSgLqg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-pinf@0.2.3':
    resolution: {integrity: sha512-ofzg0/NDAjALtXw0GPGzsfwpTEziENlSNln2PqoPphno6u7yfCD7BWblIinvDALFwbpsUVWuxAvarL8XnXl4mA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-sign-mask@0.2.3':
    resolution: {integrity: sha512-CdGdK5nHesLEkS6TeQ/jdl3iThAZYrNCysRVshkpz15ORgvbFyHiXaYFIGkwt0a5RnA4i11e3nioHBNWxITGxQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-significand-mask@0.2.4':
    resolution: {integrity: sha512-6oBi94bfEEqEPHyzgS3YNBK0fjCRsh/8A6xyaPuHBP+ltGmGfNsZmsZ5vQ+vChszKVyJG1/Bd/j4wif7GGJ/3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-smallest-normal@0.2.3':
    resolution: {integrity: sha512-NHUPJr9+Bwcr0lMZ2goX7T5jWpel9AQcv4fZfnlabQ3HSYDkAhLBmoCUJh2jxjItR4SbWXzpIEKL3RNDeiKEeQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-e@0.2.3':
    resolution: {integrity: sha512-8nQCMqyeLPdNN2Kzc+tSeoksZbvyfRpqUgB2xCujfWIxdsPKvAXclWpMQ0EZuk19MBpNPSOEbiXbUiAIrk1Ksg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-eps@0.2.3':
    resolution: {integrity: sha512-TB4+YU9vc9RwMmSrCt9+UuFeXp+a29Q1KrzcBTcxU8uB/2totg6yYAFwhs8+48Vr5T/bQOsTQpuxXA5KEaThrg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-eulergamma@0.2.3':
    resolution: {integrity: sha512-8scw10W2H/rgE2gSmW3Ubp310dsxW0UGppUoDcm5aJNOu/KgCUMqStoPLU653f5AbPZ//hSBpRh2+Nv31WCieg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-exponent-bias@0.2.3':
    resolution: {integrity: sha512-GjhdDNlHP96WooqvgEvsCPcK64ZsfpU6DlAsjRMJAPuh/QJ+Ut4WC7vMxuLp/Qio/N3AEsRvCOWIqa5jTvEWUw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-fourth-pi@0.2.3':
    resolution: {integrity: sha512-Ib/W5K0Pf/sDLjnGclxigJkGQJ/1Jtb+id4kuyRrf1qrlQwiP7tZq60prd+czL14r+1r2y3MYE/7ow4Fc1chUA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-gamma-lanczos-g@0.2.3':
    resolution: {integrity: sha512-bAC0FhhxMDeU6UsCGsAzVZXjnJOc65StXINkvIzhKTw8SjrlQGifNNcanOVtrwKMnpq13MLsVcG+m0R7BmiUZA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-half-ln-two@0.2.3':
    resolution: {integrity: sha512-5FcB6dmhWYNSvCRIukJ3fdd5kNH2eTbpgKo1pYqksp3dwMD6GKR3i/832maewutCvcT72Baj95Si1bqX037AXQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-half-pi@0.2.3':
    resolution: {integrity: sha512-JBDU7c03I5H0kvmOM0ZyxwVxK6kZTLogYSXAS8ho3jkHU8P+DFHXxn6X9DhGKKlTaCTHCAEYQ7zSmV8H886TMA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-high-word-abs-mask@0.2.3':
    resolution: {integrity: sha512-AXa286EisR1y71U71M18QvzldmIWsh1TNimoBjrUdCQn5jELOJAQPriTKt0H8kngfOUYfy/+EJwCpuQEL/VWrg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-high-word-exponent-mask@0.2.3':
    resolution: {integrity: sha512-/q5YMZwugOvQGCXp2kusJY04/KHDzAKMv/QEFBB98fDhN6Ux2VWbVyBESJzn55zVGQvb9XhULwkBy/KdB6YuqQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-high-word-sign-mask@0.2.1':
    resolution: {integrity: sha512-Fep/Ccgvz5i9d5k96zJsDjgXGno8HJfmH7wihLmziFmA2z9t7NSacH4/BH4rPJ5yXFHLkacNLDxaF1gO1XpcLA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-high-word-significand-mask@0.2.3':
    resolution: {integrity: sha512-SGQfHBnS71PFGQt7Tv6ptAHStJy0sTXmUEjOOXoJlnlClizsgdHXwkeho4xIvycxyNe7L4nT34cFPDMRFguT7w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-ln-sqrt-two-pi@0.2.3':
    resolution: {integrity: sha512-+VE4Z3OoPmyVzYJ7mbQUkKdkT7+uHeSG821U0hZLtUQAD2AmPWQNUzKk+G6IF8FUQv03Ly6U4lLL9aoXxXjz0A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-ln-two@0.2.3':
    resolution: {integrity: sha512-pCNVc7Cmr56sg+jOrN2yLSWNHdN0UECAZIJ79sDaLBpF2FqeL6EI52EJesLmD64oGSNUC4yZNdGBe+DpKc1ZXw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max-base2-exponent-subnormal@0.2.1':
    resolution: {integrity: sha512-D1wBNn54Hu2pK6P/yBz0FtPBI3/7HdgK8igYjWDKWUKzC92R/6PHZ9q5NzedcGxoBs8MUk1zNpP0tZyYj9Y4YQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max-base2-exponent@0.2.3':
    resolution: {integrity: sha512-DXOhw/QF63NCeB7o7zAgq2g6IeT7jGDT5kBoRP67qbOeHm+NpZdrFdHXo7acH+pwLJXf5iECnVdyQ/axDLQ5mQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max-ln@0.2.3':
    resolution: {integrity: sha512-M/qzo1CWhgX84vCuF6Nba/Jf+doaQKxQHNXr3yXKL7BEatz7MWweEMaU2pxfKWa5wADMDvLttskYm5jLWnkiNg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max-nth-factorial@0.1.1':
    resolution: {integrity: sha512-krwhCczEOQQDllianEG3LMR7m887BBMZV/udK1/0bYhXJPA2joOEp3RNz3F+IOMJZgPwMnK/x5P66Yp44jeydg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max-safe-integer@0.2.3':
    resolution: {integrity: sha512-T1CHYahzAHGLEIS5NMiHjOkGzvgZ0KFtBvFB62shkfMbnkc2gHxVuUzmbxaIm8jQO9X4qafQkRpHFg8AE/e4kg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-max@0.2.3':
    resolution: {integrity: sha512-UiN+AZ8FuWCq0vXjTYRzQVpMA5Dnx5lBGaYP46/XiT9DY5v4I4ooJiSGcRpnMa/AcFvM+ZLVq/K/2c1VdL8h3g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-min-base2-exponent-subnormal@0.2.1':
    resolution: {integrity: sha512-fTXfvctXWj/48gK+gbRBrHuEHEKY4QOJoXSGp414Sz6vUxHusHJJ686p8ze3XqM7CY6fmL09ZgdGz/uhJl/7lw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-min-base2-exponent@0.2.3':
    resolution: {integrity: sha512-N6Xh+ZCnSCMC+ImkgmYAPHFn4V+94pA5KM2ekhNUC3as1pZVJRkJVacogGnqJ9vnoAbZ0QgZpkJpap8Jy7Pldw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-min-ln@0.2.3':
    resolution: {integrity: sha512-xiA2KS0yVt69fPehhEgl2glBJJrMLH/0q6eornMRkrZuG+o03wLKaqAqTcrkm2nhIMmhNXEVm+gQU0nfiI8Cmw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-ninf@0.2.3':
    resolution: {integrity: sha512-1yBmgdNkvxWR0IfebDnhS4KOHPNgTpe3j6CCRt3qUW98l45tUkjuqyKKu8jNvjJCq+qKaNHNNk8xAl+/eDuABg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-num-high-word-significand-bits@0.1.1':
    resolution: {integrity: sha512-qyZWHlGYIS6Hjxnt8TTBWlvkGQlFJT2UVQhaoBrQfp456YF8aghgiwHiaUTXzngMH1llcEq2tyPjCxBdTLs6Hg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-pi@0.2.3':
    resolution: {integrity: sha512-1s/4TBYzAj+tOgi2yRX6Iecos8SUn968Vymsl8U7+5pDpJzicfBpB9ZIbWNVMQVkBRWFnMx/T3BUzW1+g/dEsA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-pinf@0.2.3':
    resolution: {integrity: sha512-8kRy0XOvW7QiJlxdy8MXx7rM3S4H/ZsUI+q9dNoarKVDBtWzkqnEG/u5QYouVjGHaSVL8C7b7qwL1FdpSD+24g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-smallest-normal@0.2.3':
    resolution: {integrity: sha512-z2IDWJD7s6QwrfzI5o4q3OnZ7mEzUIs1V1PdTuHDofyWkpFGEr7GgwGI/0cZbuhW3aY3xydvM3rZ5SxT+6KQoQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-smallest-subnormal@0.2.3':
    resolution: {integrity: sha512-NcXOJRA9vuhWcPPvwQf+c86Oab8UtJ3P8Y2DwKt9eRzjRdFFMw73pDmYXEOHSwczn/mGaTHG4HxmVBTugh/ezw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-sqrt-eps@0.2.3':
    resolution: {integrity: sha512-N6ga0XNLkDgrGCs1cgajXzTYFgl6gDrgWOJW3AQhZPaFEswTtD+yMmcw3p4ye1LZpU3JyDr8hcY2iwL8whX+nA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-sqrt-two-pi@0.2.3':
    resolution: {integrity: sha512-XVCJ0voDf2U/MMqqnLOo9CB8IEC4odQoercGolrJBud6MXmWp1eVrRYM6y0ocJuyaAPgsYSoPKp0+Gc907InTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-sqrt-two@0.2.3':
    resolution: {integrity: sha512-vehmaN+P1IYJ6HhbH70ebhLAZOYnuTm1ezWpFBm/IEC9NGiKKmyrtO+z1xp6iWGl1VrAAhWJE+bBQEP4wVQsCw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-two-pi@0.2.3':
    resolution: {integrity: sha512-KoNeAgq+jSDT0lYYHAYosZJwRSH9VlykKjI7BK8TVox7z5QqlXG4Sa94NeGwP8qhp+g4N3Mb7BqXlol3t4vPfg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int32-max@0.3.1':
    resolution: {integrity: sha512-ZAhWfNaBhVzDatkha1q0vu7tO6XRbP6kxJk/Erh4emgE/4JpC9WPlXfkZvhOoCWQ1Rsll7tevxN3rfu6oGN7OA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint16-max@0.2.3':
    resolution: {integrity: sha512-QLqt85JMBnL8ozliswgAeR9oWrsmWeaeWjr10P0zbGV1dKhM2HoRK3VXjO4SCtNWUwiV4w8Wa5ylSYdJhORDjA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint32-max@0.2.3':
    resolution: {integrity: sha512-NYQIGMA3Z8+1gp2qUfmr90whvZJLDq737ipNeujrFm98/RcbBlCRmXCLlj0WMwxniw2T35ysfclAcFSE7caUCA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint8-max@0.2.3':
    resolution: {integrity: sha512-B4VzHho0T43dJk3m1x9V3GZ1OOK9AKNojo3jOweixBLLlofaEIe0E9f4Gihc2ef7+M4azYptsJdPY1jPy7kK2g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/error-tools-fmtprodmsg@0.2.3':
    resolution: {integrity: sha512-mt4YRp52oCkNWhxkUIJkeGaFnSvZkyfl4rOJX8Drz99xFiIdanXcSacckhrXXu6NQvMDKidCGr6DvrhHHx15LQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/fs-exists@0.2.3':
    resolution: {integrity: sha512-kfHok9sKxvCftgWriVtNjqezNZA72Q/rJh78lcrGCLPvSHGIAL460olzl7D1OgAgQvM3Cwdoupay0o3dBCCwVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/fs-resolve-parent-path@0.2.3':
    resolution: {integrity: sha512-bof7pQQewv8LLaSi2Ut77mkEv4v45Z/w/hYocG0UUzmXhu4lXIiCcXz9ZAMJC4tdN5hwBReJGfJ0mQryddhGGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/function-ctor@0.2.3':
    resolution: {integrity: sha512-/Ny143oEz3YAwauaPZ+J9A3IGFdE+0dam5/ATJPGLcl2nDj8P2shAsMp30coyEyzKDoMZqYSKTFFTV5rxyChAA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-even@0.2.5':
    resolution: {integrity: sha512-EtCGbIAnrhgYpCrCrYNQC6aqOPviTdU2Ui1t9grPG2e1eE8cMjzSpTg1TJmcZeMShzlWl9BcgeCS2GQPaYhkCQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-finite@0.2.3':
    resolution: {integrity: sha512-PqqxkiubjHe9jdIfAf/PTHZLbYIk1wcFwPGALM+PR3kjRngEkti7NbbkTQX3sByZCCfRwOf7VxLPWDlGo3EmLw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-finitef@0.2.3':
    resolution: {integrity: sha512-FiP4w+PjwD6zapXgrD0hLEtnUMi+uCcBQw+tU9cAGyB+7NrhnUoKSWgHsjtLGLMD08gWsFOIjZzZRavx4PocfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-infinite@0.2.3':
    resolution: {integrity: sha512-tWQoN9z7j56DIop5cBnbdkP/o1MGQ0K8bX4v6Nxsgqngk7YBXYlxGRVw+46FVyxNButJY20VwxpMhrv4fQg35g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-integer@0.2.7':
    resolution: {integrity: sha512-rsxiM7N9Y5kd9elTEJpx1kAcHBeHETH46vn2s5FoKyNt7oZLqv9iE5oKF3oNznA3H47o7SNyQSdcJpUDqS1W3w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-nan@0.2.3':
    resolution: {integrity: sha512-mj1p+JUSfbsiBI3+hwRV7bS0qgI2nWdzrFtBJUSLk+17MJSdA4aboUsXM12wIV1kg5JNfEAn+5eh4NF/sMvaoQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-nanf@0.2.3':
    resolution: {integrity: sha512-sWMMFhTrkeYu/t5bv7KZ8Rm7H4pD+O1+wYYNu1CsJ4y1Q6HwSDeHBNIH7Z4zHOOSFiOidb04jnqMGSsL5UCFRg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-negative-zero@0.2.3':
    resolution: {integrity: sha512-5XzTwloDrG60ZRd5vgbw/lXKn794s2q8Hb0pT2LUy0WG2j98LhAQNEv0f0a7brhHlGOMTX5Hmg1DZXw+ve2u5Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-odd@0.3.2':
    resolution: {integrity: sha512-AVtda9LMQ7WgracZDygZzh7rBDys8KKn4qzAIVv2hWG3ns8X8btQ46plekP44iRyGjYagXMzLJn2jo/Irkf71Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-positive-zero@0.2.3':
    resolution: {integrity: sha512-V+f8enSK2dEk2V/nHMezyJaUfSC0QJNUD8+mQYON7JtFaxq/+xURnPMllF9h84cFqQ9SAuxWXP+Y7MoE+ENORw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-napi-binary@0.3.3':
    resolution: {integrity: sha512-rLBojVTK0GRhy5v0MEKLmamggOrosEMaDcMS5ITuUe6Jgz4DM3lsiB/EHhd0TamPdqo+5HPjqSo10zpFVbLZbA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-napi-unary@0.2.7':
    resolution: {integrity: sha512-eEu0nAq8WzCGe15ppGJWtLGhKOoG4OcMJQpsfbjwaa3sZ9h1sREmV1iiAFWyi/mHy8C0y6PiG2szx4D/F0ywmg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-abs@0.2.3':
    resolution: {integrity: sha512-0n2Jb1NQv/siPL5EJFf6/cCuK63zqgqFjQwPujJI8B+dDizlHJKF4jR6yOtavrB5RvVf37/3Ibpdjf8UPf3uzA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-absf@0.2.3':
    resolution: {integrity: sha512-lUEEnIo6jpR397bn4mphlihPBMncdgKYQQYZ8nwnL/wGNE9InwqLqrO6otM+CO2nkG/kOyt0dSAhSSffqBZU6g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-acos@0.2.4':
    resolution: {integrity: sha512-lidI9Q1No+jYM7glXFXMPzxQKwrzqV/QuAp4hVDmidDTL1d6NW0jPBAiaRL7RLcqXqd8oYVirTrQIga8RhMatQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-asin@0.2.4':
    resolution: {integrity: sha512-HM/x7n25umG0plZrAil2wq21m6+9rA9TDTXErYXAv27HEM5NZGCZn9i+kpTog5/IDSdM58OkTsEB5FOfaBCjuw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-beta@0.3.1':
    resolution: {integrity: sha512-DabfQZifUcNF529IYtj/9A5oAmZD6g4JhQt1drx8sMMLUJ89r8TZLIyMZU/bgp4cpzSkRGRSPjfXWL/98y5Y7w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-betainc@0.2.3':
    resolution: {integrity: sha512-yTGYcCptTWVFxL9hv4Uc221kb7tULU5JkRp5oklPhZmg2uj/eRIvaGYtYvzuTnEU2HpdgWcTVwdDaWsG68F6NQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-binomcoef@0.3.1':
    resolution: {integrity: sha512-ywcno89Y7ntRdj3NdAVfVzYoIrJb5lILhq+K+NqhgrJBOcrE8ZF+/yPhyVwjUvksfGy990tBnyhx+06VLVFAQg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-ceil@0.2.3':
    resolution: {integrity: sha512-QJsGAxftN8RLjDkqKqyOcWh8tGFauyXMvqLxoq4C22tm+1ABJ+1rU5wEATOgvOHaDVc7HvHA7fakHTB0UsDUyw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-copysign@0.2.3':
    resolution: {integrity: sha512-kOPVuWHQht53FcFXO4L1yqXSZy4emdI6qITJAWRENDuW9YZ6QRTONBqOaDC5uU/dRZg3LcMUpQ7iuqYqa/pbeQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-cos@0.3.1':
    resolution: {integrity: sha512-efthz58G0wf8rXh4+jbYeRuRCagNlYb8AL3es1GxwV9P9/8ZpKAlkQiRPY3AI3ZJMB17aR/KHpVw7Pz+rw4Fhg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-erfc@0.2.5':
    resolution: {integrity: sha512-qA2iPLKr8SjYpI9TCT7LoQCbUrbx17kmiRidDewWk/aHL0pcpSm8KITCjBUtsmletSEUNUS+8MyAPqisXT3N1g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-erfcinv@0.2.4':
    resolution: {integrity: sha512-oF/3UXs2zZFAOKe19rRcWg2SFZFHQbnFJ4ucbSzYykM79pDnvVtSP/dRPtDy3uevUix6BzeloFyK0dLbQsYt+w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-exp@0.2.5':
    resolution: {integrity: sha512-1xZWUc+uDQHRD/mHJMsAjenRq7w6ZZqAUc8Jtxwcd5Ccv23CckP0TvDNkC6RqVWWPJploxoxDArQ+BUXgHbpeA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-expm1@0.2.4':
    resolution: {integrity: sha512-/2HSORRdM0vAdiEEILreYV8cKtnUfW2OrxKLc5dbkCMHe895gURlrpTA507lF3x02uAnHh8PiasMsYTOXcGeCA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-factorial@0.3.2':
    resolution: {integrity: sha512-YOqPZBtZPP+Pa6jQn/IY0JjGx1sShxQ27XYbpgupg9yZCvabLzhHg+J6/mnjqf4eti6UcVtCITFUZOZ671GyOQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-floor@0.2.4':
    resolution: {integrity: sha512-YSDt9gHSp8SeVBVzHfpZZ1HFEQDPihHUF92zTDCRGKeKBC4BTFlw9Q4/fNWqS1mtuBGli1zgpRbiTv3atQ5EjQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-fmod@0.1.1':
    resolution: {integrity: sha512-pW0Jn1S9D8Eh34tEmEJUzZlkfN2nhOmi0dCO8xDWhgdit3+qG/U85t0bULT+/5kRezy8SspnTFkGOoopHztzQQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gamma-delta-ratio@0.3.1':
    resolution: {integrity: sha512-Tekp7Flw36nZPZ8fQilkPRiGyMbYyzWjRV/HZWuBaqqDWE3+J2W68qflGFCad0M6qkWDxLV65TJ9E8yJiTYxAQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gamma-lanczos-sum-expg-scaled@0.2.2':
    resolution: {integrity: sha512-P8exugMuGijA+9FzG1krmfPIHWqRolFm9xws+H1OGTw9lq6c+sPAny/1KNLo/QbL/UaKrjhbeUDVHOjN3wj2Hw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gamma-lanczos-sum@0.3.2':
    resolution: {integrity: sha512-wIH23KUPBKhu0nCraZ3aY882ICDtLIDxeiiBY4F1hNeBBrMeODcCWJc3+jwXvzjigBXPRFHWJqjOyL57FyoGBQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gamma1pm1@0.3.1':
    resolution: {integrity: sha512-cZ6m+qn350Hi6nBXoqH/4WLRInDRJ4cZLVgfzuP/49waT9iOGX+kszKAVnMjvp4AYe96ZEBJ1DwUcMYDrX3S1A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gamma@0.3.1':
    resolution: {integrity: sha512-WONtgh00BdeBbgvhjjmn4kviBXb2ybFa4IDOhknxvKS3m8mIVJU59tzLHVa9XiGcomq1H7Mm6CeGPmjmkD+Rpw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gammainc@0.3.1':
    resolution: {integrity: sha512-w9R2wnk+5gvZaWiPsnlpZVELYvQ+6ZccgBY2JmRmwBLbvj5t/u8M0jC7MM3CaMCIt5jBmocCD4kCtconzx4WuQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gammaincinv@0.2.3':
    resolution: {integrity: sha512-eH3TCXZdH4WvtgKc+jI3ATeaYq87eKcActfSpV0ZZE6Otc326vmNzhv7dXnjVxgSY81bKgKeBzfaTW/fGyXT7w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gammaln@0.3.1':
    resolution: {integrity: sha512-ptzVz18xkfxzgekgAbk6ytMoDc7MYAUY4xZuAW/SyFGO6sCPVbwU4GH1/1IQAGLrDKYizKeVoTsO5NGK5Zpvyw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-gcd@0.3.2':
    resolution: {integrity: sha512-eQKqRFOlHGw5Ce4mo91uilqywONEp/7L4d/bDEUqL1sRj3bTAIZeCa6ap7wl8vnMXCHLGI0ve7xp6wxVHo4Bdg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-kernel-betainc@0.2.3':
    resolution: {integrity: sha512-ho7hVn2GAnHsoj+SKJxrgo5rvftmIinE2H2J9/NWXYU6ubjQJ1EmJAzZ6fMSED++lK+eARS1kUl8hUeKRuIbDQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-kernel-betaincinv@0.2.3':
    resolution: {integrity: sha512-k93/sg4xC/eIsUUw1OD3Rwb8Y2Bl5moTMuOoKeSo5aogqpP6mFwSKOkoW9VS4iAHFUHkjPLgpaN7eRStm1/Deg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-kernel-cos@0.2.4':
    resolution: {integrity: sha512-DFaoDJCFhPXiOuiGPSU1tmlUQ2UzRWMMB7lKKARjUoxbFpNLwB1TAqAnlx/rguQcCMf7uSZYALpTfxYlJHDPyg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-kernel-sin@0.2.4':
    resolution: {integrity: sha512-mMXh47MXZd4gB45747Y+6Z5G4oQW0Uaqo5sx+HmJ7JPol/Sp3B6JSqahT+OtAf7oZVBAJ7qWmNlmib6IiueosQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-ldexp@0.2.5':
    resolution: {integrity: sha512-ZbuCayeY8zsmptOxDsTnDmRGmEt10wjOXOdsKTCNGZwLP7h7e0ImTRbJ8wpKiLWv8JKef/xE+rp61wQrjZHS3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-ln@0.2.5':
    resolution: {integrity: sha512-ki+/tyoi767DsNyaw95O5NDMt1MbmRp5PI5ZfZo11AE6yUDKeS1H5cm3N3SE2GdwtuKyT3ZBc5/d8MtWzTPObA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-log1p@0.2.4':
    resolution: {integrity: sha512-x7YYsmM3NqfcZlDwZ4x88e5MtkXHTtUAroPhuDgDk2Ez9J/ZWQY4/t3RHb+wwEYtZU1WG4PQ7VMDlHOJUvEhBQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-log1pmx@0.2.4':
    resolution: {integrity: sha512-CrF4ucxzA1hkR4zSHaXWZGhfFuHS9A80nZP8cvIBvrtU8Dl21fHqCegOSSZBNvzL7WPssCXNzgkfdf5GUGvwlw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-max@0.3.1':
    resolution: {integrity: sha512-TV4GK3gt5BCy4se6Rn59zSbcL2EQBYynJ4g15KeniZWrQbvpm7WdjdJRJk/Ly78ESAoM6Qd2KEaP/bTGukGTqA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-maxabs@0.3.1':
    resolution: {integrity: sha512-nvlh0Pkwrmh3E6Nva+o0dbAksJ7BErsp9v3Q783TGNlwsRNovOc8FmrkqvmuDhWkSoUUuYtefYyxz1HZ+CzvDg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-min@0.2.4':
    resolution: {integrity: sha512-RjwMYI+CqdD8Pg41RBsvv0g50nl3d2a5SJBXDcjzHIs0Lj4+qdOXSYQYbn2IQH0dVCNlZrBwaGX3L8O9tu5umQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-minabs@0.2.4':
    resolution: {integrity: sha512-aRQBXaoSBj026u90ZTreKa88GAF8SWSqm2WD43v22TFJVJ0qhjtSmQXRLs+tD2ug7LDUHa8Bf1Ui2DYuVw41uQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-pow@0.3.1':
    resolution: {integrity: sha512-8i5zbz0KfhnNeACMsT+94/iv1/zCNj5JurXvrNHfLg3eLwvKIvwI28G+anpaqGZdPX3aJq66M5+dKDMSWvUvyw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-powm1@0.3.2':
    resolution: {integrity: sha512-GwjXuzaKy4uO+DDFirt1HIKlvL5359ssx4AgMhYuPnwcHvq+B8NSo8gld/jgcshTXelzkSHvupOcgZrBO8gZVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-rempio2@0.3.1':
    resolution: {integrity: sha512-tHqU2T0ewJKOUhlAqV5hc1iQzPC2KoBn88ahOBndQqfJUKUG0vg/sDPfi6LF35RVo+yW03pDMzeZlAmCi4bSzg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-round@0.3.1':
    resolution: {integrity: sha512-YoFhBJb0J21QLG1sEHoC8Pxnb+eMfu+pAeT40jF1vlC6p18MFEDVgcX/iBpJg52jPal7CHJF86X6XxlbJCh3Yg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-signum@0.2.3':
    resolution: {integrity: sha512-a4Ar0QsFqsie6dOAvJQyb7OWpIZKIbaa6EVn/ZF+B/CPfczQvqrv7UujeH5tfwZYOXqFbKXAOXv//nQm8/4yHQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-sin@0.3.1':
    resolution: {integrity: sha512-t1mU2N6muFdXaafeYtxB3NQ9udxzL7gwFtKyph+GaMWJKLg1EAZ9G31StMFh5dqxmY0IjHLdkDUhwwh3pXxgPQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-sinpi@0.3.1':
    resolution: {integrity: sha512-IHBiUy9KmG0pR6nqCaVktw/7j0IestUk6gIqMIQtQSyC11sgByhNJFKEBbIwqLgPGnLJ10B8Y3iN5jgBC7lRpQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-sqrt@0.2.3':
    resolution: {integrity: sha512-Pdgq9Imx4lxsmM4jouu4b2ynB1osgrKLkJtdsaNUjrA3kTxc16FALkAJVEdKA9/7FxEFLji9CvJ0VBOWXzoyTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-trunc@0.2.3':
    resolution: {integrity: sha512-ga3rqr82G7Q3eqpF/aFR4v2Bj3meKhbuWRiEWrJwWARTqQa0e8aWTI7p9qYeQ0mFsKVoXH21oESjAHuJ1WfsQg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-tools-continued-fraction@0.2.3':
    resolution: {integrity: sha512-EyzelNGzuL7wFfzbpuDFbf7//a3Z9iSRtIEbVbulduXQ8uYbB3YGMbbuKES2nG+WBeawpKFAgMDTC6siPdo1Vw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-tools-evalpoly@0.2.3':
    resolution: {integrity: sha512-SJFnTcVUeDqVp+wJIZe9yj6Ddxn7kaf+aCepbmnxqdJLtvOtCsEyvOYX5q26x6Ik/JJULTNiOMQqWm2VInNAzQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-tools-sum-series@0.2.3':
    resolution: {integrity: sha512-2Tc5fjKCXizXLb266n+AxNu0tTXau3DLd2lVPDhyBSqXoCqT0N/PZBmxWujaRuTpr7WxmEMzoMTxegwz487oaA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-bool@0.1.1':
    resolution: {integrity: sha512-xW+BJ8wYeJAs3GPhu8SdlZur9WgzfKwFESJR8gzsaKkUy9+1POMs3jZA++I+Ote7CNY0AmFgC3/5v+qLNcb+Xw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-double@0.2.2':
    resolution: {integrity: sha512-QJrnt4CTS8x7WHny4s8eHvGT2u5x8BSH6RWVaPg6ZrnHwqz9Jz48JGTawFKLgcyvZyeE9kCwKDkPIN7MbXcHKQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-float64array@0.2.3':
    resolution: {integrity: sha512-0uZaYZC/sV6UN/rDNJxQVn5U4CsdjPGztT2c0D7i0bPPwLscv4THKyLge6x41acHx1kjPuEvq03l+Wg94/DL+A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-float@0.2.3':
    resolution: {integrity: sha512-2hNFgenY7M5iVfIbRw+xccutxtKfk89VQb1RMGbSAOrRcR53J5OENAaddohrCp1zT1FKe14LCG/k+LlZR5jEdA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-int32@0.2.3':
    resolution: {integrity: sha512-Set5AdSIUePU/Y0gT+WC4lerzahwaAQJd1USCgnKQD55xmDfXAPMyJliZnZPNUyjQ6SsWN6PaiOfJluq+oVcVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv@0.2.3':
    resolution: {integrity: sha512-JQe8cqcCmxVhAMZ6z7Ysx0hmY8DtIGEXcM7Ymmjxl5VNaVXq/grw3HEQm5Fcb+TdqJIb7xEbsRHCiowRzvk0Pg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-create-double@0.0.3':
    resolution: {integrity: sha512-6JcSG40t8HQGOgRaaxpxMWKrkqqZbSnUIKi9qx8R4g1gWWzbP5/aRMmMcLpanmXP61PjryfpnjhtUC27WMFNfQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-create-int32@0.0.3':
    resolution: {integrity: sha512-tIT9BWA3jmOjzz4XTwVplkKETI3dyTK4BZoMtbQGnTxfsHz+pNdgepbp8hEx7wJADHKO2L8YTqddTHij4H3Ptw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-export@0.3.1':
    resolution: {integrity: sha512-JQaR2FYyIGprLgjg02JwgGGbjaYgRsWJpF72T748AiUQMd8SEN/mjUkqPq4zYLRjYATpKxnDUQNvP642z9JnIg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-ctor@0.2.3':
    resolution: {integrity: sha512-T4xeLGny/gBRe4ZJcS5ugluT8E7Y/LCEHycTQingYWqbBK+5XJED7zJrcawkneewXd7CgqypCtVuI0BOxBBzcQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-base-to-float32@0.1.2':
    resolution: {integrity: sha512-OClMQYz6GJEiSxrzhNp2LK4K8j75Rq6HCk+ReRBNQjXYdvNfzzaYoqnv3ZSzrXdvqUoGz+19XaVTLLzkKT1GCg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-base-to-float64@0.1.2':
    resolution: {integrity: sha512-1MNdMfThDFEIMeJHKmum343x9sbiRplRmsjEHojVGyMQNuxOamzbzw+Gw3xl04GrfOIUG673KZEljwUwDFgtUA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-ctor@0.1.2':
    resolution: {integrity: sha512-bdBhgwgtRClxBU9Ef8puY/WQ+DMqUr0oXfkfCrYKUATmqVQghv3bDw/dMggz01AguJo2ZtdjGp3PjQwNZlmHcg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-exponent@0.2.4':
    resolution: {integrity: sha512-JUuSZCPD6yWA2jJhtS5MIYSZGerJJCXfwStz0Mqsh76x166mSkiZ4dH3VpDz2OMrZk6rvt35UB2HhAZecTqFAw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-to-float16@0.1.1':
    resolution: {integrity: sha512-phYWBtfheX0c/pXtbiK/xr6lVwU5HKYVNgmol8y0HE8NvwXG3oCXLySa2p0jr+Xi7G9xtMdXW4Eq0rShs4lTmQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-to-word@0.2.3':
    resolution: {integrity: sha512-E42KOQ+jqVDElwvFtrDMEkXYl03btIPan3g/YAScCibfmYDkYRDT9iuaydyYS/O3+m/MPM1Jhn+U/B8+f+C1HQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-exponent@0.2.3':
    resolution: {integrity: sha512-KRicBsOMrVCIB2veebT+mPpTrxyXCP6eknJTs8A59E/ATU2/gKYbMKzkdEX/FzxSBcdw5thvuuqmmwJKGZYSkA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-from-words@0.2.3':
    resolution: {integrity: sha512-7v0bOW1AjsoWqkiVFqljLxCWmGA+iZ3OA/NwuIFBsYOEOpZqMIevu6TkJkWYaP6YYUJUrSG0w6t7b1P9JuzBgw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-get-high-word@0.2.3':
    resolution: {integrity: sha512-yyJJR8+8BK88ldB5rM3GaM6S7vfUXZ3ib2VPse7Jb/ecd9r9gE6ojJv9v7N/M4STmKVrWWcggFEHzAVe/KMhrQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-get-low-word@0.2.3':
    resolution: {integrity: sha512-e2OcnZ8wAYU5w/sFXY5d8bOFyjWYHW4UxdxLUsf24nVKyBPvS2Rhib8NbOETPeT8WYqFN6yrL2L4VlXO3Mz6ig==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-normalize@0.2.4':
    resolution: {integrity: sha512-WVtJYkAt1zZXRlcjmbGEYVlZUd6dpSsOKACmVLEWyI9kMlegRAwibAKGMRtAcuYFSOyRVONwJbYar35McmabHg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-set-high-word@0.2.3':
    resolution: {integrity: sha512-tWyEAJlbINvxcGMK5wgOlfFcZP9ILpqdBWLrc9HCpbUul41pmWEZi7+zI7dwe5zWIlACzguykdY0cEe7raceIw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-set-low-word@0.2.3':
    resolution: {integrity: sha512-lmZvzkVlPqM+viBpmI0lBzArRb2+ifBMhuZ/Rtla+O91bcXgBtx/+L4UuqofAfQ5PRRnCW82r3kzILEKsxSoaw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-float16@0.1.2':
    resolution: {integrity: sha512-d+ZJYGoykrzI3H0GRCI3qqyjspgNcIvECQ4OjyC1qdy1haT3cgoj1rwWkJS9uFKD/QgWlFGMrcmRzf0MVj17zg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-float32@0.2.3':
    resolution: {integrity: sha512-+Lu8vk1oLCxO8RaRzw8pEY+BP2TWROweNFiML0w7TP4i9ZyG5E6EJdxZ2J3c29LVPfsf+oLOOxyySHH2kjwIsw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-words@0.2.3':
    resolution: {integrity: sha512-G63YuysfTKRP3Tkn19zBxTseS+uYnnOYZSN9VRTWrx5iNE8IYDzanAJIolSBZ7PuFMoE+HmjEZ0E9SX3NsLKvg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-uint32-base-to-int32@0.2.3':
    resolution: {integrity: sha512-C6jGEzdnoiy9Er7mTwWO34r+6DVPRRVKRGVtxSQW3yAiQOnLS1ZvimqvgZtl0PYu1OnE02ReegpOMkpqSGO3vQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/object-ctor@0.2.2':
    resolution: {integrity: sha512-3zkUkzZ9LdX+J5fEyU/D7I2c+0qG+ejNI3tCtSFek35bezdqWs9tOAAUiU6HeQJcGgqOmkakB4apIxvN+eehCA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/os-byte-order@0.2.3':
    resolution: {integrity: sha512-QU4JY7WN4inoLVz+ML92TOevgyxZa+d2RcA1EmaDC0y0TNrXez1GmIn1t7+L7UTJEdf39IUm6VfdMmYdcDwFTw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/os-float-word-order@0.2.3':
    resolution: {integrity: sha512-5dLZBCNn9Fge3kq7uHIh7S1qshfe5L7pjLYLSUGxxKa7gecAbsaQBPLxDkFiFwMytr6tnGGjWQfyVbhq/+RjlQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/process-cwd@0.2.3':
    resolution: {integrity: sha512-T/sYVJjs9iHAOK9B8yGymGY+59eAz20G7eL/G4cObT6sWssAF7s/2+KgzAvWB0maE9qX6qnP4zBg2msCsWwvVg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/regexp-extended-length-path@0.2.3':
    resolution: {integrity: sha512-3HYXiSzBpKz4nSOCtrYtMw9/OXN4EmTvq0owXv6HMvvDweFskieBcdNlVcOl0ViezjvUuvUL0DHJHdGp6SQEIw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/regexp-function-name@0.2.3':
    resolution: {integrity: sha512-ER1C2rUW5Kzu5w4W0gbrJdIj5STNO5RfNy4GeiqycezeiXT99G393QeN4irqcOItYkeZhwbpY2ZzwlLxQvod1A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/stats-base-dists-t-cdf@0.2.3':
    resolution: {integrity: sha512-Y6LUuwknLaewhjnJgMwcZuiD4adx1hzEkbnnrwlqh7Qz+CFyh1D5Ov7ZoyHkcs5djAZcOTaVbn8Ktc+EQ6A7mA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/stats-base-dists-t-quantile@0.2.3':
    resolution: {integrity: sha512-HT6cfDL8EKt7H5rpA5x4YHOfXNAOyxToijTBiQSEvHoGnRoULcc0RFm+KF3kI85HP55AVkg6/KIuukdpRICxUg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-format-interpolate@0.2.4':
    resolution: {integrity: sha512-POG725+DPEmzEJbMFTFPdKM4vA5i+t7juNYs+H2cQz5JXiPV1+5+P3epnO+/DqHWzLhiMlsKDCZq03C3WcBkSA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-format-tokenize@0.2.4':
    resolution: {integrity: sha512-qYHSmqFv7vloLFvjBAbZCn5qtxj7M+Qru3VqBooJTxWMcUeZOEBZg18/PFgfUrZhji5MVWDXbRTAx5Bu5M5nQA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-lowercase@0.4.1':
    resolution: {integrity: sha512-3NcDy2j6HtvKrC2GRCt5mKiYaWWHLLSQRSbuu28WEzA98/2izmiHYkR0i9IeEd4Tqrxqof/FXP4gWj1f14RXTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-replace@0.2.3':
    resolution: {integrity: sha512-FJdh2GzIkgMlr0v/ZZKD5cWRs+SMOhBTWxAexmWoYFL3WL1YMDgwI5hRtYh/ySyOy94MjJmYwRMpIVdxeclrAw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-format@0.2.3':
    resolution: {integrity: sha512-uE0LHUUnWKfxFeipyfb9yWbs+iczz6dHaolSGC1WBzMVyeHqx8xvq+yP3f2POYWgEcknmxNgU21WSqToSNrxdA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-replace@0.2.3':
    resolution: {integrity: sha512-CXJhl/L2TfRrkVUNVp8OfNsKeuUzOZXzJLUDoopHtQalbWBww1fDSDj1fwGpzgZV4IODs8LCsiIxLBnLRP6emg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-ctor@0.2.3':
    resolution: {integrity: sha512-wnuFrxnmhg2p6QQP0B/j97LD5ys2d1bHuwVvh9yuUSCLoX/GankaVyGSufk2ROlsxrcm2HPhSDB/ILBHeUmamA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-to-primitive@0.1.2':
    resolution: {integrity: sha512-//r52ighL35HprZrK5Pdiz1L27l47X9o+0LOJ84mTk5eB89i9shVRjOpHauKyx/uy9VkDoxUkMY0PwPrAIp4aw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/types@0.4.3':
    resolution: {integrity: sha512-9GCqS2eni2VSwa5/CCniAJ4I1eWLtvior1z6hoPJp6VTNMgW9Lh4BiI84IO0xun/0qAclJ+mTGTiCTZxZLK13A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-constant-function@0.2.3':
    resolution: {integrity: sha512-mQ6606O8JKq4tgL508it1ro7hx+RK6j36URSjbRI7Dje72YYpdQJGnN6UJ183Im5TT0fN2s4oOCM6+SAGcQi2w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-constructor-name@0.2.3':
    resolution: {integrity: sha512-/ApogDUIFxndcmnEeI6ctsqWt66c40g1T7R0nS9aOoYgnDOdmpUFSflzf++MDWksBycGsqgm1UD7IU54m4u7jg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-convert-path@0.2.3':
    resolution: {integrity: sha512-fmqJ6Qvce0HV7D+uYrram/+iAHB3u2gMys9zeh0uc/h411sB8Hw9X7i1w2cJevCpouMzqTnpzp75C+swkoQlKA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-nonenumerable-read-only-property@0.2.3':
    resolution: {integrity: sha512-W0rqnRsXgW3GjcwEcOMi0mI/CXn3TVqmFvcxItLUZPJNYmwrU6+t+9kGldhMw845DyOtv8uYASrnNoVE/VfiDw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-property@0.2.5':
    resolution: {integrity: sha512-WpbXc2uq8vtSqmWFzVrFifNj6HGoGHIZHolxX5GfRFbj4RNme1u/wtklmiOvcHE0s6SwPX764tuFXIgHBR5Vag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-read-only-property@0.2.3':
    resolution: {integrity: sha512-3sGMpmmSlErHup+Y6YwIgN075GW3t1FD8ARS+zHaU1U1IKEaiOVKMH49WfBGiSsVfV7sfieoZC5B//MrSWQjaA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-escape-regexp-string@0.2.3':
    resolution: {integrity: sha512-ZQAq5HHF+C1fmK+RvqeMO0iIQf5kGl2Ofx9LYloURUPZD2zVMX+2hxDLFBTPAusqYxffQAjj3ap4LE/J0+YiRQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-eval@0.2.3':
    resolution: {integrity: sha512-T9rL6lEX58My6GcZ0bXD7reJoBEzoO/r5i3U/lj6dC94immyQtbqoz0djHfpCVrCnoK4Mzbq3t813cBQS7yfRg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-get-prototype-of@0.2.3':
    resolution: {integrity: sha512-unEoKhhAnV4AbQ87oPo1v+4xLjd00nQxJLSvl43PkdoBn/GKNv/B6SMnQWmM5b62esWTbxBu/uWCYoglbprxkA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-global@0.2.3':
    resolution: {integrity: sha512-e8gyuENhSeF8udH7vlZMDbNVQ/ZxZ4vWOcpB2iw06z1HSFZWc31Coh19ScfgagLfofo2GQYPJI3tJtZQYsUS6A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-library-manifest@0.2.4':
    resolution: {integrity: sha512-sNzEclCbpRRa35DBv8ZOcOjCesBLczkOFX8o7mMrG9VWhyZuJUCBtgSPmzGIIBLAsVEYJuguEk4iYoMqFnCwnw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-native-class@0.2.3':
    resolution: {integrity: sha512-UGXCPhgmOjwMpEQ5fFiifcqrhUnP8ICyWzEkHphUrh2/0pHyK0zilZvcODfROgzoy6L9ivUUuR6NjrAI+j14hA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-type-of@0.2.3':
    resolution: {integrity: sha512-2KmDUfqIv0g4lrWtnyR5xw82NvdsEwUHON43JAe55XRlLWnk1V1troiyJiM9fccENtl524kVRBnD7RMohmUyyQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@turbo/darwin-64@2.11.19':
    resolution: {integrity: sha512-QYVM/6P6/5xJDK7Tv+MNmfMM9anPaDa2bEQVEZZWRm5w5sOYnmx1jkLnAKZIDPVr7bZrC2Vih6PFBqHwPkTAEA==}
    cpu: [x64]
    os: [darwin]

  '@turbo/darwin-arm64@2.11.19':
    resolution: {integrity: sha512-Dy/ow8uR9wGg6GHBbGeY5Fh2wToooV8FKrfj+a+ImvbN7EL98b8j+uZuy7WYwr6K2qur5sSNr/l1/fUbQwr7Ig==}
    cpu: [arm64]
    os: [darwin]

  '@turbo/linux-64@2.11.19':
    resolution: {integrity: sha512-I2ktJPVtooX95FYGpsnRXsaNhG6vEh9M1qneLQDGEZDolWj+MxHHfr4H2QQaNlJI46TRtj1gRoaaYiPViZYKAA==}
    cpu: [x64]
    os: [android, linux]

  '@turbo/linux-arm64@2.11.19':
    resolution: {integrity: sha512-zl/IjUj6Af0DuAULuQCsOBEpcMOXlgg9KCz9bo/VhvZ8eIpraivsfdWiSwQx42j+pxRjqCmBw0AgSIPOobc9hA==}
    cpu: [arm64]
    os: [android, linux]

  '@turbo/windows-64@2.11.19':
    resolution: {integrity: sha512-AgWwpsa7hk9aKIzmUIAyh8wyYb/xXwO7TARXtZJDSrUgjKgpNi02kA4gWOVq4KDV/LQYDEdbZCdzcoAoiMAYbA==}
    cpu: [x64]
    os: [win32]

  '@turbo/windows-arm64@2.11.19':
    resolution: {integrity: sha512-qsUaYmAkRRk1aIKstiajKw5HJy6V8idqkPDc9/oaXbKguNQoqYjUDh5eT3f16o3r7oWUBUeKQp3xZ8nnJcbowA==}
    cpu: [arm64]
    os: [win32]

  '@types/chai@5.2.3':
    resolution: {integrity: sha512-Mw558oeA9fFbv65/y4mHtXDs9bPnFMZAL/jxdPFUpOHHIXX91mcgEHbS5Lahr+pwZFR8A7GQleRWeI6cGFC2UA==}

  '@types/deep-eql@4.0.2':
    resolution: {integrity: sha512-c9h9dVVMigMPc4bwTvC5dxqtqJZwQPePsWjPlpSOnojbor6pGqdk541lfA7AqFQr5pB1BRdq0juY9db81BwyFw==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@types/node@26.6.13':
    resolution: {integrity: sha512-l6qJyZuwPMJlW/5niZzhnH9UW83NRSWXuEz3XsYuIzFVxIHuH0jiAS3MYjqazAndNeIQ8dcynx1RR413UOgn8A==}

  '@types/papaparse@5.5.3':
    resolution: {integrity: sha512-sIPjMQNgLRk4ZaZHRDv89N9h3017DEVqSLqwjbkvh5Jdv+hgotdaT2U/wRSDbNCqWKOFm8pPWYPBJe3UaxV2mQ==}

  '@types/proper-lockfile@4.1.4':
    resolution: {integrity: sha512-uo2ABllncSqg9F1D4nugVl9v93RmjxF6LJzQLMLDdPaXCUIDPeOJ21Gbqi43xNKzBi/WQ0Q0dICqufzQbMjipQ==}

  '@types/retry@0.12.5':
    resolution: {integrity: sha512-3xSjTp3v03X/lSQLkczaN9UIEwJMoMCA1+Nb5HfbJEQWogdeQIyVtTvxPXDQjZ5zws8rFQfVfRdz03ARihPJgw==}

  '@typescript/typescript-aix-ppc64@7.1.2':
    resolution: {integrity: sha512-YsNgZa+GznqU44qLeZgixR7cwSCJO9WHuI0bf7CtPV8Z1knfzy5kIU/I+P5b4BLtNNLyz6OAbDHLzCFN+jJLpg==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [aix]

  '@typescript/typescript-android-arm64@7.1.2':
    resolution: {integrity: sha512-n2PyVOnlJtU4vqVxi2U3DknIcKjuGwGgXBiOjo3UOmF2isK3a14iZGTeNBjUZSGcmaU2t8OBuEXOtq3oPv5Iqw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [android]

  '@typescript/typescript-darwin-arm64@7.1.2':
    resolution: {integrity: sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [darwin]

  '@typescript/typescript-darwin-x64@7.1.2':
    resolution: {integrity: sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [darwin]

  '@typescript/typescript-freebsd-arm64@7.1.2':
    resolution: {integrity: sha512-HwXqnoIqGZw5Tqkg6rErOfs2LSsvQDJ1+QwoPVVVlS5UI9mUIc0/h+yAO6guvSn4gg9RqfcvxP2kcIIV4CxGGw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [freebsd]

  '@typescript/typescript-freebsd-x64@7.1.2':
    resolution: {integrity: sha512-rrb0b6dPAgqvLCu6/dz7+urwmnikpWlbo7f75GjZTL1yZzM0KTiDH3o+2uKorWW0U2+EoUHnzDxMKKWOFXB/0A==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [freebsd]

  '@typescript/typescript-linux-arm64@7.1.2':
    resolution: {integrity: sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [linux]

  '@typescript/typescript-linux-arm@7.1.2':
    resolution: {integrity: sha512-FyanH4+/SarhqHEKDgTEObfKxoIWAlyMCwU37gAoZY9S3Fz6IOttqXQzL4QWac2hGZglbLw8RWyNiDcU9gGO0Q==}
    engines: {node: '>=16.20.0'}
    cpu: [arm]
    os: [linux]

  '@typescript/typescript-linux-loong64@7.1.2':
    resolution: {integrity: sha512-0KSGwfqibTsLMvWZ7Y7jqZNeGYLpi8ckcbW9Ucm9/nuyIrbo305TcQcpDw0Cr+Mq5+LNnCLyYBjAsqtOb9q13w==}
    engines: {node: '>=16.20.0'}
    cpu: [loong64]
    os: [linux]

  '@typescript/typescript-linux-mips64el@7.1.2':
    resolution: {integrity: sha512-XOOBsphHfdsTli6N7YE7NjkEVimdEABnlM1uebgI7nkmPJfJNjWcx9+y90UnKL/vY6w84XriVtClZySTb4VUTQ==}
    engines: {node: '>=16.20.0'}
    cpu: [mips64el]
    os: [linux]

  '@typescript/typescript-linux-ppc64@7.1.2':
    resolution: {integrity: sha512-39qp4v0NxL4XMmTpFks6IMSgsDmJnXKXCF7X/QQav3saRdETDIqd2CVN+z3zr/h9xywlwSt3/d+Wf7lmcn3Yow==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [linux]

  '@typescript/typescript-linux-riscv64@7.1.2':
    resolution: {integrity: sha512-DLoZiLLG20x0PijSJ6dNzxrrzyTNRSzxg5tJQitP1kUp7noNuaZgVR2LGBnv0/wZQzvTNJZZ1JY5Accsu5GLXQ==}
    engines: {node: '>=16.20.0'}
    cpu: [riscv64]
    os: [linux]

  '@typescript/typescript-linux-s390x@7.1.2':
    resolution: {integrity: sha512-QM2qw0r6ipAknjGP+MAudLz8A6AWOy+Omy0MI7sFGRfP4XqcHOStZLS4IQa24wyfB6IilEo0jBnEcBpmIcRwyQ==}
    engines: {node: '>=16.20.0'}
    cpu: [s390x]
    os: [linux]

  '@typescript/typescript-linux-x64@7.1.2':
    resolution: {integrity: sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [linux]

  '@typescript/typescript-netbsd-arm64@7.1.2':
    resolution: {integrity: sha512-SIdelBM3Ez7gnKRKX7E+G3amRZxOfFOXNBG1+ctQ2o1WwXu1xv9vFUJZMNtEphmAA+X/kn1qMICra3Ere6xnBw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [netbsd]

  '@typescript/typescript-netbsd-x64@7.1.2':
    resolution: {integrity: sha512-2ARc0RcV2C4ZMk5IGY2F7CwxQG109haDqKhW/ipjcqwcpirBA6Hsco80Fd1BEmEsEZZxRCNRsOTYDmry4hmvjg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [netbsd]

  '@typescript/typescript-openbsd-arm64@7.1.2':
    resolution: {integrity: sha512-7jGJg4ONS55EDZ1XM9NjAh8KMzs12d8Z5D9fNmXZCENUV9w9DsbTi6+tuJkZz+duv/2qwG4DN/uAjl/Hjld/mw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [openbsd]

  '@typescript/typescript-openbsd-x64@7.1.2':
    resolution: {integrity: sha512-9eVxgWWbFYKitj1QdWooGuGtkRi9/G0voRkavzDSofnCeKk66fGTRnpl77JoeQvrQURQu2NdbE6W+1giO6Mpnw==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [openbsd]

  '@typescript/typescript-sunos-x64@7.1.2':
    resolution: {integrity: sha512-o38jupUDH8Q+JE1i8CKZU4Qo54LTmpwXec0zajQ9L/hxSR/C/9NRYWa1oTM5KOBIAiPKThx5zCWNs0UNEfIeLg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [sunos]

  '@typescript/typescript-win32-arm64@7.1.2':
    resolution: {integrity: sha512-rX04yghyJ/j+MHeTZ4tF+UEGxJd5ou3vN8/MhEP1HyiGwxDx+di6AWv7jfQppBW5L31d9eIraIgkI64SDwYiFA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [win32]

  '@typescript/typescript-win32-x64@7.1.2':
    resolution: {integrity: sha512-SNVdGaIOq1Ju3DwgbFp6ZgO3mLjR2Glav8VZkTVcfl3yrVVnU5XXKHLHzSNuuQzh/eB72A/+ekqeJ3vr8ofvgQ==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [win32]

  '@vitest/mocker@5.1.2':
    resolution: {integrity: sha512-UGc97wUIy0Ji2+9GxzHEJiOhiwkaukgE7VYcUNnjpX3sWnwQ8XogmNXX4WyOukxYgKb8Nh2XFa7KId0ZjpmVhQ==}
    peerDependencies:
      msw: ^2.4.9 || ^3.0.0
      vite: ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      msw:
        optional: true
      vite:
        optional: true

  '@vitest/spy@5.1.2':
    resolution: {integrity: sha512-PQl0/3+p9GaY71+MHywN6oyHfLhVDD5kcbm7oNRldA2F0ExMU3S8RQdnpteJ9gFAdK5P6KCgE6LqCpUgy57KzA==}

  '@yuku-toolchain/darwin-arm64@0.30.2':
    resolution: {integrity: sha512-OiAT1wBr+OE73Z4Q95CysZUwMhKPxhdJ5HpdmsUSjtbttTxgjebQb7KJFp6o4Zw0tkSDXkKLjnu8PajmG5aUdg==}
    cpu: [arm64]
    os: [darwin]

  '@yuku-toolchain/darwin-x64@0.30.2':
    resolution: {integrity: sha512-9rYAZjbKd0gPAI8nlEme03kKRfj7FcyeZVSpiEhFFipJlYD1vXekeHXvctzhTpAw9Hxz5WshKZrW9e/cwTEmNA==}
    cpu: [x64]
    os: [darwin]

  '@yuku-toolchain/linux-arm64@0.30.2':
    resolution: {integrity: sha512-/IfXZZCM1Uu9+tjMpba1NUqYsOCXg+4C2L5P8ZurcXK5tsIfsVaHhK9dXStc89GFOHVzNjGuLG1so84kwdp7Mw==}
    cpu: [arm64]
    os: [linux]

  '@yuku-toolchain/linux-x64@0.30.2':
    resolution: {integrity: sha512-eBetIcKNwdauAAmTSX7NBvwip1xNHWRmtRUMZLJENYdtN/fTO9rjzcBj32gvgmRGN+H4U9CexafALqsIgLlznw==}
    cpu: [x64]
    os: [linux]

  '@yuku-toolchain/win32-arm64@0.30.2':
    resolution: {integrity: sha512-eGg+ziV9CeHBKuXjfyMQcS6lmvbPiLMXuJ3u6qzqdgMchPWrIlnVFb4N7AZF5LiFLyO651SgL4yrbJ+jXzR+NQ==}
    cpu: [arm64]
    os: [win32]

  '@yuku-toolchain/win32-x64@0.30.2':
    resolution: {integrity: sha512-VFgy7LafoNyz55BG+7CK0fHTaplhimu4my0GZOKmHFO6p/J0t4KXPwh2dxUKgKsobzrUTANxzGCzyXLYyXjw7A==}
    cpu: [x64]
    os: [win32]

  acorn-jsx-walk@2.0.0:
    resolution: {integrity: sha512-uuo6iJj4D4ygkdzd6jPtcxs8vZgDX9YFIkqczGImoypX2fQ4dVImmu3UzA4ynixCIMTrEOWW+95M2HuBaCEOVA==}

  acorn-jsx@5.3.2:
    resolution: {integrity: sha512-rq9s+JNhf0IChjtDXxllJ7g41oZk5SlXtp0LHwyA5cejwn7vKmKp4pPri6YEePv2PU65sAsegbXtIinmDFDXgQ==}
    peerDependencies:
      acorn: ^6.0.0 || ^7.0.0 || ^8.0.0

  acorn-loose@8.5.2:
    resolution: {integrity: sha512-PPvV6g8UGMGgjrMu+n/f9E/tCSkNQ2Y97eFvuVdJfG11+xdIeDcLyNdC8SHcrHbRqkfwLASdplyR6B6sKM1U4A==}
    engines: {node: '>=0.4.0'}

  acorn-walk@8.3.5:
    resolution: {integrity: sha512-HEHNfbars9v4pgpW6SO1KSPkfoS0xVOM/9UzkJltjlsHZmJasxg8aXkuZa7SMf8vKGIBhpUsPluQSqhJFCqebw==}
    engines: {node: '>=0.4.0'}

  acorn@8.19.0:
    resolution: {integrity: sha512-oJlA3XiRm7Cyk6qFD2Jn8ak9B7jSy0qy00ADO3+8dpT0LSjFihQYv4C02LFCSYJV3Q37xYwwRy5m+IpIiUzqWw==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  acorn@8.19.2:
    resolution: {integrity: sha512-UlXz1bm+5jr58+6wbIbp2doUeFW8j+aQzLQjdP5o3jymYJ4GzQcYgqEKrMXG+4GSaQ3UB6pF6TmtxQwLmLq6gA==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  adm-zip@0.6.1:
    resolution: {integrity: sha512-Xwrja8nx9e5o2N1my4DsKCeKpdrnACyr1wtbPxBDgGzKzKyE9kRtBFA8mWldI+RVlD7CBZNWY/wQ2+ydwOR6kQ==}
    engines: {node: '>=14.0'}

  ansi-regex@6.6.0:
    resolution: {integrity: sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY0A9/diMewmHbEKz+FIraWaEWjlN5g==}
    engines: {node: '>=12'}

  ansi-styles@4.3.0:
    resolution: {integrity: sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==}
    engines: {node: '>=8'}

  any-promise@1.3.0:
    resolution: {integrity: sha512-7UvmKalWRt1wgjL1RrGxoSJW/0QZFIegpeGvZG9kjp8vrRu55XTHbwnqq2GpXm9uLbcuhxm3IqX9OB4MZR1b2A==}

  assertion-error@2.0.1:
    resolution: {integrity: sha512-Izi8RQcffqCeNVgFigKli1ssklIbpHnCYc6AknXGYoB6grJqyeby7jv12JUQgmTAnIDnbck1uxksT4dzN3PWBA==}
    engines: {node: '>=12'}

  binary-search-bounds@2.0.5:
    resolution: {integrity: sha512-H0ea4Fd3lS1+sTEB2TgcLoK21lLhwEJzlQv3IN47pJS976Gx4zoWe0ak3q+uYh60ppQxg9F16Ri4tS1sfD4+jA==}

  boolbase@2.0.0:
    resolution: {integrity: sha512-DkVaaQHymRhpYEYo9x1oo7Q7B0Y6KJUsjm3c9eTyFDby4MHLBTwZ6ZDWBel5zrYxj1WsZgC5oLpiz+93MluXeA==}
    engines: {node: '>=20.19.0'}

  bundle-require@5.1.0:
    resolution: {integrity: sha512-3WrrOuZiyaaZPWiEt4G3+IffISVC9HYlWueJEBWED4ZH4aIAC2PnkdnuRrR94M+w6yGWn4AglWtJtBI8YqvgoA==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}
    peerDependencies:
      esbuild: '>=0.18'

  cac@7.1.1:
    resolution: {integrity: sha512-8zc+h51HxpodKsA7L4PpBNd+9qlrfuUcyUDE5a793BJfN4NZgwk7v9NmrY3ptZ+Sk0+ToigxSzkb47AsEgyizw==}
    engines: {node: '>=20.19.0'}

  chai@6.3.0:
    resolution: {integrity: sha512-XWAtwJ6OHO+tj0EKCs0Y2UamnyOxseZWltU4x2U2wh8g4AigdjwvtUjvLP2tqkA/avxHEtzxNaqGq/YGNwckKg==}
    engines: {node: '>=18'}

  chalk@4.1.2:
    resolution: {integrity: sha512-oKnbhFyRIXpUuez8iBMmyEa4nbj4IOQyuhc/wy9kY7/WVPcwIO9VA668Pu8RkO7+0G76SLROeyw9CpQ061i4mA==}
    engines: {node: '>=10'}

  chokidar@5.0.0:
    resolution: {integrity: sha512-TQMmc3w+5AxjpL8iIiwebF73dRDF4fBIieAqGn9RGCWaEVwQ6Fb2cGe31Yns0RRIzii5goJ1Y7xbMwo1TxMplw==}
    engines: {node: '>= 20.19.0'}

  color-convert@2.0.1:
    resolution: {integrity: sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==}
    engines: {node: '>=7.0.0'}

  color-name@1.1.4:
    resolution: {integrity: sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8yVp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==}

  commander@15.1.0:
    resolution: {integrity: sha512-cgnQ88TRrWcC7pVq46RzJVRMktu3W2RcbnoidnfBsl1bmDCBwJS/udcIZpKoCrbAYYaCqsz1yZCVIgbIaU3ddQ==}
    engines: {node: '>=22.12.0'}

  commander@4.1.1:
    resolution: {integrity: sha512-NOKm8xhkzAjzFx8B2v5OAHT+u5pRQc2UCa2Vq9jYL/31o2wi9mxBA7LIFs3sV5VSC49z6pEhfbMULvShKj26WA==}
    engines: {node: '>= 6'}

  commander@7.2.0:
    resolution: {integrity: sha512-QrWXB+ZQSVPmIWIhtEO9H+gwHaMGYiF5ChvoJ+K9ZGHG/sVsa6yiesAD1GC/x46sET00Xlwo1u49RVVVzvcSkw==}
    engines: {node: '>= 10'}

  confbox@0.1.8:
    resolution: {integrity: sha512-RMtmw0iFkeR4YV+fUOSucriAQNb9g8zFR52MWCtl+cCZOFRNL6zeB395vPzFhEjjn4fMxXudmELnl/KF/WrK6w==}

  consola@3.4.2:
    resolution: {integrity: sha512-5IKcdX0nnYavi6G7TtOhwkYzyjfJlatbjMjuLSfE2kYT5pMDOilZ4OvMhi637CcDICTmz3wARPoyhqyX1Y+XvA==}
    engines: {node: ^14.18.0 || >=16.10.0}

  css-select@7.0.0:
    resolution: {integrity: sha512-snmjEVXy+1LnwXdxhYvTMj1d9tOh4HxkA1YmoayVBeeyR2C14Pum7fcxJIm4SswYspVy866eYNwlH6xC3/VH5g==}
    engines: {node: '>=20.19.0'}

  css-what@8.1.0:
    resolution: {integrity: sha512-P7VMq265N8+Qgb8o6dPpyGgq4oPa8kLaLKOadQva5Tk+JwPALXRh9TIqN3U4moxXJIUFrMFbgqg9D54FuWpGgQ==}
    engines: {node: '>=20.19.0'}

  cssomnom@0.1.13:
    resolution: {integrity: sha512-vK9QTnTYcibHYRZACA+IQXonlEkhuEvngdSqKFS3h2ZWMlV83sgbUvLgFFC+sPq7MRCEi9JlYbFHgwTYK2oXUg==}
    engines: {node: '>=20.0.0'}

  csv-stringify@6.9.0:
    resolution: {integrity: sha512-6b3e29CILFfSQ2nDRuZMRROzQOpPuJ+s8zPB5H7eK5ncXBbFOyVuRLU5Sx/zAUmVri3Ly49GyC8NEme4SVSAbA==}

  d3-array@3.2.5:
    resolution: {integrity: sha512-Th8qGXoBalmWsstpkuhmBuTsBQIFqYOJtjlBvNVvBfJ8E3uYusBUwUR8HU20U0qKKQkgCvKyR1YjiozWadk5QA==}
    engines: {node: '>=12'}

  d3-axis@3.0.1:
    resolution: {integrity: sha512-E5QCXfaf/uJZEHHiqoWRq+bQEm2PzoVFv2rDC7CZ3wwI0MjfMW3w83J3ubobG4IJj3lShAI5eiPJhOu/8wHofA==}
    engines: {node: '>=12'}

  d3-brush@3.0.1:
    resolution: {integrity: sha512-L5Glqa/Gb7LU3ndIOMtA5mDzlJ0aXKp5ELP2X09ctWF23jO7+faIUVDbmaIi+D6k3EemXFWn1F3lkfguExoVhA==}
    engines: {node: '>=12'}

  d3-chord@3.0.2:
    resolution: {integrity: sha512-cGmADo5M2PTi3ewJZ2lcE32eURd4JmHtQ5JwRIUcas5L1SXqufG9yPyjWp8fW0gRi7aZi9bgbZPFZO1eyZ+1CQ==}
    engines: {node: '>=12'}

  d3-color@3.1.1:
    resolution: {integrity: sha512-lfab8x0Bj0UO7SNsY8dZSbNIA6ipbkE3X0NG9nqjCu6CfCHZseuDnOSJY7hidKrjpP++i1M2qT+FlAdPKYRilA==}
    engines: {node: '>=12'}

  d3-contour@4.0.3:
    resolution: {integrity: sha512-5DYURc8KwXPOhSUBblU0P9rVcArsSPxPOxsfO0Eud0s28oU0sB2e80aRHRL9AZW3usT8ikFKyIHpHHLNWLdRVA==}
    engines: {node: '>=12'}

  d3-delaunay@6.0.6:
    resolution: {integrity: sha512-DMQIEvSJhZCB6pwedcXaAlQ+MeKU5LlM2XakKtc73b/VM+RBiI1SRXycOEOKg2jsKj4zZ9F0KGYG6nCGwwWu/g==}
    engines: {node: '>=12'}

  d3-dispatch@3.0.2:
    resolution: {integrity: sha512-sAzH4Y4nsLo8eSqw5jKiZt+LU2wZmL/qS+OkxQGjhwazB/D7TY34R/QK1eshfGr7cZEKymKZ/Haem7m+lu98Sg==}
    engines: {node: '>=12'}

  d3-drag@3.0.1:
    resolution: {integrity: sha512-OWeoayCq8J69hUIjvL+Mb6Q6Oaj/fyHV5XaXByEUAG+JUjIfTGDnk3qGpcXrD3VmQ3BSV96fcbM6fqq7C0tbPA==}
    engines: {node: '>=12'}

  d3-dsv@3.0.2:
    resolution: {integrity: sha512-FUnXhX7I4/AXyRCZzwfZTDGSq8PGZ4oR0tiCBqNGOZMsDrQ+6sIWNQnBzcCGhzJKZ6uCvCezTwflUqI209RRiQ==}
    engines: {node: '>=12'}
    hasBin: true

  d3-ease@3.0.2:
    resolution: {integrity: sha512-B5znKqRmKROAN4oHWQ50W/qisVjA9GXh2WMsVKdFVp4DxWmcrOsweqgUOUVsv5th96kwaZlokU6SlV4J3gak1w==}
    engines: {node: '>=12'}

  d3-fetch@3.0.2:
    resolution: {integrity: sha512-1wGF62bgjMRbF6mqbD+6rRWBL2hwWVYQjFO2UP3Wm1nIAvJZKaQxXM5caVY7athoCa8wIq9lCf7g44lPWFk50g==}
    engines: {node: '>=12'}

  d3-force@3.0.1:
    resolution: {integrity: sha512-kAaaHLFebBYwgi5cYBXAI8vKrQFMCD2MEswj2QuPKKbdU1wYLc8WXtS7O8F/b6POCIe3gJjY6hkDstHi1yMETQ==}
    engines: {node: '>=12'}

  d3-format@3.1.3:
    resolution: {integrity: sha512-+F+/49swqmGuQJmSKnVMIDH/QkEFV5li9QRj0xm/KhyAUBv099O5PrvpQFxBp24PYph17Mnvt9mjKQV0ii0nMA==}
    engines: {node: '>=12'}

  d3-geo@3.1.2:
    resolution: {integrity: sha512-5R8ZgDQorIxmauv7R6gpE/ndz+Z0qAZssigq0aXFdvPHdY41RqtW02jrRUQAL724NdPABYXo1+gQEGBBr7uKNg==}
    engines: {node: '>=12'}

  d3-hierarchy@3.1.3:
    resolution: {integrity: sha512-GRajN5ZcnEwYFWqqdzhG1qJ3+fDg6WWzk47TJg7ePY7yvYAgRfD2r1mUx+wviBOWuCwamCUzjwMSdato43jbGA==}
    engines: {node: '>=12'}

  d3-interpolate@3.0.2:
    resolution: {integrity: sha512-IRzGU62DtxhvsnSTWMQIdnoZ6gA+BCWwBon1EJI6SjoN595799b6z/QRBzXfFhE8iupUPp3042yBNo0STPqnzQ==}
    engines: {node: '>=12'}

  d3-path@3.1.1:
    resolution: {integrity: sha512-jsbgV8zIT38ReB9O7X7gcLndTQRONSqNNd+oGIaTBdUug4r5jFmp0N6RY9R5GWbdUDucn0qoTGyfjapT4tDhcg==}
    engines: {node: '>=12'}

  d3-polygon@3.0.2:
    resolution: {integrity: sha512-WAUvPudGU1Dn4mDPfb6+JnnbeVEV53hG/BoT+bxts6AkZsOpTEiV1jHYX+2vtwCICNFG9Wxv8QS+eW1zE/Dwfg==}
    engines: {node: '>=12'}

  d3-quadtree@3.0.2:
    resolution: {integrity: sha512-9Lu9mqJKRbIk0d6mKDjpvPURaPdwHVK5CYbcdd0/4vBgz4ldz/7TIOse3kNERsByGNfld58KEco507AztJWyTQ==}
    engines: {node: '>=12'}

  d3-random@3.0.2:
    resolution: {integrity: sha512-PxJi9LNV+7mulaYO77nd+oGurXGL1fhedXjHnB3pWLUcqDnQtF4VASoqnQGHgoXLByVdv5QJ/2kfwkGn5HTS8g==}
    engines: {node: '>=12'}

  d3-scale-chromatic@3.1.1:
    resolution: {integrity: sha512-lA5gfN2yMvmChubmptnDiBfeGpHD7Yb1EbvCz0TZE0WHXhyR6W2allPuhKtzV5ILQRqeOdefF0qYtERReLUBDg==}
    engines: {node: '>=12'}

  d3-scale@4.0.3:
    resolution: {integrity: sha512-66cWobCNzcMvlfoaDHCxuIv9TBUWG1BLOWdv9kHHFuCr1JdqAWPvTmsaEYDD5NRMyWZ5+7u0GqiCDfMXMqh3hg==}
    engines: {node: '>=12'}

  d3-selection@3.0.1:
    resolution: {integrity: sha512-ODSf35vqCrlCfp7hrm0eZjvOosSXSYLjqvIlhMBV9q9VOx7EBJG6pc+uXBswEZNJgCGJ+qnKYcWutbZDIxe/Xg==}
    engines: {node: '>=12'}

  d3-shape@3.2.1:
    resolution: {integrity: sha512-dm2o+lbKdzg9tY7GEag/dB9hcbodLfwkE/DkvqbELJXaMz0yKzWWhZqhbI7CKubukA7HnRyz0avdtvi7EPxPvw==}
    engines: {node: '>=12'}

  d3-time-format@4.1.1:
    resolution: {integrity: sha512-22XaqjyCjpqgda20erhsOjGmC3vvYwTNYniKAd45W5UWLDF43moeOuV9qYpRqobIlsnK0UhnKZjUUJm3VgORUA==}
    engines: {node: '>=12'}

  d3-time@3.1.1:
    resolution: {integrity: sha512-Ze7rjrhMzdeulh0/hjcfFj7XLAHOfowtEMfsoG6DU866HPynQNW7Wfen6hzXcqKTv8XzxvF6Hzr5XD6bMHr2ug==}
    engines: {node: '>=12'}

  d3-timer@3.0.2:
    resolution: {integrity: sha512-1Il1aliroVSErrv5aulRBxAY+7+DnaoLIWGd1C6SsBTWDeobWiP/V69vwb8vT6abR1kKwaNe1196pmaQ1fK90A==}
    engines: {node: '>=12'}

  d3-transition@3.0.2:
    resolution: {integrity: sha512-RcjCsdFgyFoDB+QXLC5m60ZkTN0k9zH+ovoLlTdJnDS1AbfbcuowiM4pCKSTOclNibS4f4J4cbv2m7O7y8NTOQ==}
    engines: {node: '>=12'}
    peerDependencies:
      d3-selection: 2 - 3

  d3-zoom@3.0.1:
    resolution: {integrity: sha512-kfjD3BDQu/FOatpZ6JdMSyIoDwTxIpI29ySTI2J5ZlDaH1WbuJGQJ2Q9oJkWTEZEW98j6idezoomSD3Cn2zwiw==}
    engines: {node: '>=12'}

  d3@7.9.2:
    resolution: {integrity: sha512-ZKb/mONPVKzaO5UlcWcwN8bS4ezvQaYu+bsou+XgNABdGC800kwH651ADTbbTxMPHW13UlvbQafdmJQDk1w7Mg==}
    engines: {node: '>=12'}

  debug@2.6.9:
    resolution: {integrity: sha512-bC7ElrdJaJnPbAP+1EotYvqZsb3ecl5wi6Bfi6BJTUcNowp6cvspg0jXznRTKDjm/E7AdgFBVeAPVMNcKGsHMA==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  define-data-property@1.1.4:
    resolution: {integrity: sha512-rBMvIzlpA8v6E+SJZoo++HAYqsLrkg7MSfIinMPFhmkorw7X+dOXVJQs+QT69zGkzMyfDnIMN2Wid1+NbL3T+A==}
    engines: {node: '>= 0.4'}

  define-properties@1.2.1:
    resolution: {integrity: sha512-8QmQKqEASLd5nx0U1B1okLElbUuuttJ/AnYmRXbbbGDWh6uS208EjD4Xqq/I9wK7u0v6O08XhTWnt5XtEbR6Dg==}
    engines: {node: '>= 0.4'}

  delaunator@5.1.0:
    resolution: {integrity: sha512-AGrQ4QSgssa1NGmWmLPqN5NY2KajF5MqxetNEO+o0n3ZwZZeTmt7bBnvzHWrmkZFxGgr4HdyFgelzgi06otLuQ==}

  dependency-cruiser@18.9.1:
    resolution: {integrity: sha512-lZMYHa2KCOL5HH6meS+MDiyhfjQmx2eDh3zx//QEjkiAEwbmS4lu0gfklRuHy1vUXMR2/IqfaZ+6FFuGC5gU6Q==}
    engines: {node: ^22||^24||>=26}
    hasBin: true

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  dom-serializer@2.0.0:
    resolution: {integrity: sha512-wIkAryiqt/nV5EQKqQpo3SToSOV9J0DnbJqwK7Wv/Trc92zIAYZ4FlMu+JPFW1DfGFt81ZTCGgDEabffXeLyJg==}

  dom-serializer@3.2.0:
    resolution: {integrity: sha512-qSwy2wBIDAEcElArdIvo2TIarfWJuyKrtmNFPQ43l3ADeEdvXxTcmjFKb+Xw+1ryolATMQLCsecVnypTnFeHKg==}
    engines: {node: '>=20.19.0'}

  domelementtype@2.3.0:
    resolution: {integrity: sha512-OLETBj6w0OsagBwdXnPdN0cnMfF9opN69co+7ZrbfPGrdpPVNBUj02spi6B1N7wChLQiPn4CSH/zJvXw56gmHw==}

  domelementtype@3.0.0:
    resolution: {integrity: sha512-umCQid3jKbDmVjx8jGaW7uUykm4DEUeyV21hPxNMo2nV955DhUThwqyOIDtreepP31hl84X7G5U9ZfsWvIB3Pg==}
    engines: {node: '>=20.19.0'}

  domhandler@5.0.3:
    resolution: {integrity: sha512-cgwlv/1iFQiFnU96XXgROh8xTeetsnJiDsTc7TYCLFd9+/WNkIqPTxiM/8pSd8VIrhXGTf1Ny1q1hquVqDJB5w==}
    engines: {node: '>= 4'}

  domhandler@6.0.2:
    resolution: {integrity: sha512-eLQaAZDHls4c867VNc6AVLVJA7gHrfPZ3luDgMcAMTcvIMKgurOc3C9RXK9iSIbpx++4S935zfbKklHRxu2YFQ==}
    engines: {node: '>=20.19.0'}

  domutils@3.2.2:
    resolution: {integrity: sha512-6kZKyUajlDuqlHKVX1w7gyslj9MPIXzIFiz/rGu35uC1wMi+kMhQwGhl4lt9unC9Vb9INnY9Z3/ZA3+FhASLaw==}

  domutils@4.3.0:
    resolution: {integrity: sha512-fYBDdqvvqBqfhC+IqULe8pEHXh5h4DoQZgx7m+ZSI10W7Nmj00MgM+P1bTvssKVmmtONgPotepIGiXFEj/NUsA==}
    engines: {node: '>=20.19.0'}

  enhanced-resolve@5.27.2:
    resolution: {integrity: sha512-Cpp3nuaI7ZdgEsvVP6zzk08uxrfGTSUnDwijv6PZfe8qHjcUYv5X9bJF71WTt5HwOeaeVandf9zACK4jcWroNw==}
    engines: {node: '>=10.13.0'}

  entities@4.5.0:
    resolution: {integrity: sha512-V0hjH4dGPh9Ao5p0MoRY6BVqtwCjhz6vI5LT8AJ55H+4g9/4vbHx1I54fS0XuclLhDHArPQCiMjDxjaL8fPxhw==}
    engines: {node: '>=0.12'}

  entities@7.0.1:
    resolution: {integrity: sha512-TWrgLOFUQTH994YUyl1yT4uyavY5nNB5muff+RtWaqNVCAK408b5ZnnbNAUEWLTCpum9w6arT70i1XdQ4UeOPA==}
    engines: {node: '>=0.12'}

  entities@9.0.1:
    resolution: {integrity: sha512-YJs5PJ5WPR5MgMFhLzlhcNsLsL/x9jb3XX57cT6K8CrqsONOJO5kRF54EFpTf8lyPu4xco6xXstrxJscfMa+Ew==}
    engines: {node: '>=20.19.0'}

  es-define-property@1.0.3:
    resolution: {integrity: sha512-VfNM3YqmGziQatDE/xR8SnPdaDE7oZdX4qG3oWt+MjfKNfHo7GnDTtYopW2j0xFfYKeIbwSVN6zwVqDpgAbvTw==}
    engines: {node: '>= 0.4'}

  es-errors@1.3.0:
    resolution: {integrity: sha512-Zf5H2Kxt2xjTvbJvP2ZWLEICxA6j+hAmMzIlypy4xcBg1vKVnx89Wy0GbS+kf5cwCVFFzdCFh2XSCFNULS6csw==}
    engines: {node: '>= 0.4'}

  es-module-lexer@2.3.2:
    resolution: {integrity: sha512-poHGpORABojJJucnV9KbOavETW8lBVnphkW77ER5/BQ5Fz7oXSoCNek7IH3vR5nRjdsEz926ibFYX8KtLQmdyw==}

  esbuild@0.28.2:
    resolution: {integrity: sha512-HKVLS8dvII+xoKW9kmqxbRKrnWEXfJJr/FZhhJmiqIB0e053QNYFqOBouTMO/k5sID4MvCiUCvv8b9M4h32wIA==}
    engines: {node: '>=18'}
    hasBin: true

  escape-string-regexp@4.0.0:
    resolution: {integrity: sha512-TtpcNJ3XAzx3Gq8sWRzJaVajRs0uVxA2YAkdb1jm2YkPz4G6egUFAyA3n5vtEIZefPk5Wa4UXbKuS5fKkJWdgA==}
    engines: {node: '>=10'}

  estree-walker@3.0.3:
    resolution: {integrity: sha512-7RUKfXgSMMkzt6ZuXmqapOurLGPPfgj6l9uRZ7lRGolvk0y2yocc35LdcxKC5PQZdn2DMqioAQ2NoWcrTKmm6g==}

  expect-type@1.5.0:
    resolution: {integrity: sha512-GmhzB1GRLSX1h6PkvlSLZ5g9dSmoA45D/PVnMUSpRAq5v+SnU6ebUb5vZCSel+fzU8D6R2+LDpefqZCTDsvOmQ==}
    engines: {node: '>=12.0.0'}

  fast-check@5.0.1:
    resolution: {integrity: sha512-QhqzI5HwDBlYie0+RelgFvb/M8vadSaq23nAGsVU8KDYrVAog+2xMJ7OOLLhQEsCR4hjQ+UMSNMXaBBnKjZ7fA==}
    engines: {node: '>=22.12.0'}

  fast-string-truncated-width@3.0.3:
    resolution: {integrity: sha512-0jjjIEL6+0jag3l2XWWizO64/aZVtpiGE3t0Zgqxv0DPuxiMjvB3M24fCyhZUO4KomJQPj3LTSUnDP3GpdwC0g==}

  fast-string-width@3.0.2:
    resolution: {integrity: sha512-gX8LrtNEI5hq8DVUfRQMbr5lpaS4nMIWV+7XEbXk2b8kiQIizgnlr12B4dA3ZEx3308ze0O4Q1R+cHts8kyUJg==}

  fast-wrap-ansi@0.2.4:
    resolution: {integrity: sha512-JOeD2reFcbgF7Qz7OXH6wZ+BQUGGJYvMBjYl6wGJHhAe2sLahOawXXMYdoV37pGZnjp/RY5d5XFijOgO20CWMw==}

  fdir@6.5.0:
    resolution: {integrity: sha512-tIbYtZbucOs0BRGqPJkshJUYdL+SDH7dVM8gjy+ERp3WAUjLEFJE+02kanyHtwjWOnwrKYBiwAmM0p4kLJAnXg==}
    engines: {node: '>=12.0.0'}
    peerDependencies:
      picomatch: ^3 || ^4
    peerDependenciesMeta:
      picomatch:
        optional: true

  fix-dts-default-cjs-exports@1.0.1:
    resolution: {integrity: sha512-pVIECanWFC61Hzl2+oOCtoJ3F17kglZC/6N94eRWycFgBH35hHx0Li604ZIzhseh97mf2p0cv7vVrOZGoqhlEg==}

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  function-bind@1.1.2:
    resolution: {integrity: sha512-7XHNxH7qX9xG5mIwxkhumTox/MIRNcOgDrxWsMt2pAr23WHp6MrRlN7FBSFpCpr+oVO0F744iUgR82nJMfG2SA==}

  get-east-asian-width@1.7.0:
    resolution: {integrity: sha512-XjH1AECxf0giL2V1aU8vKyRR2ppRUb5c0EvT7zuJTokQ74bNo52zOtghqdWIqrhUD79fo3x0WfKZdOqxF6LG1Q==}
    engines: {node: '>=18'}

  get-tsconfig@5.0.0-beta.7:
    resolution: {integrity: sha512-GJFyXMzBJ0PsoY25fwFlo/M8emO5n0w5U6GO3bCFD/5mwuxxOwptAacGM4seBPEe3A7pATofYDbdjB/xNtXTFw==}
    engines: {node: '>=20.20.0'}

  global-agent@4.1.11:
    resolution: {integrity: sha512-QNT+6BLq0al4K+FsOd/pYdU16Uc9WrT9TV0JOc5cbnlq8ouvrRT/izYMG6LDcYxUGxWNnMQUYYFn6itjUShYRg==}
    engines: {node: '>=10.0'}

  global-directory@4.0.1:
    resolution: {integrity: sha512-wHTUcDUoZ1H5/0iVqEudYW4/kAlN5cZ3j/bXn0Dpbizl9iaUVeWSHqiOjsgk6OW2bkLclbBjzewBz6weQ1zA2Q==}
    engines: {node: '>=18'}

  globalthis@1.0.4:
    resolution: {integrity: sha512-DpLKbNU4WylpxJykQujfCcwYWiV/Jhm50Goo0wrVILAv5jOr9d+H+UR3PhSCD2rCCEIg0uc+G+muBTwD54JhDQ==}
    engines: {node: '>= 0.4'}

  gopd@1.2.0:
    resolution: {integrity: sha512-ZUKRh6/kUFoAiTAtTYPZJ3hw9wNxx+BIBOijnlG9PnrJsCcSjs1wyyD6vJpaYtgnzDrKYRSqf3OO6Rfa93xsRg==}
    engines: {node: '>= 0.4'}

  graceful-fs@4.2.12:
    resolution: {integrity: sha512-iuyGF2E4oafQfPsRrG2wtY2ILupMhvtdrhzrxB+0VcjsPpSPttpfYdjnGFGsTi5MaJFjI1jOKHPQ6UTbTj9TAw==}

  has-flag@4.0.0:
    resolution: {integrity: sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==}
    engines: {node: '>=8'}

  has-property-descriptors@1.0.2:
    resolution: {integrity: sha512-55JNKuIW+vq4Ke1BjOTjM2YctQIvCT7GFzHwmfZPGo5wnrgkid0YQtnAleFSqumZm4az3n2BS+erby5ipJdgrg==}

  hasown@2.0.4:
    resolution: {integrity: sha512-T2UbfbBEF32wiepXIsMlTW9+dDYC6wMh/t/vYA4tuOMKqWz/n3vr1NFSxQiyP+zk2mXsoMA/i/7qV6LKut1t1A==}
    engines: {node: '>= 0.4'}

  html-escaper@3.0.3:
    resolution: {integrity: sha512-RuMffC89BOWQoY0WKGpIhn5gX3iI54O6nRA0yC124NYVtzjmFWBIiFd8M0x+ZdX0P9R4lADg1mgP8C7PxGOWuQ==}

  htmlparser2@10.1.0:
    resolution: {integrity: sha512-VTZkM9GWRAtEpveh7MSF6SjjrpNVNNVJfFup7xTY3UpFtm67foy9HDVXneLtFVt4pMz5kZtgNcvCniNFb1hlEQ==}

  human-id@4.2.2:
    resolution: {integrity: sha512-Z+8unD6em/MJwyrkWQ2M3wygRGI1+MztbutiNwk1DCuEPXOZRWGjtcMPZYP1exY9iNZMhd7ZOSMQSo9WYtiQRw==}
    hasBin: true

  hyparquet@1.35.6:
    resolution: {integrity: sha512-ozLQ3l6OtBsaZZMvO6dC8x3Me/jY689jwirpb6+0gs/oBQ6QXZt64v4Z3JdPI6O5M9CZeRKEHTk1+2VALhvI9g==}

  iconv-lite@0.6.3:
    resolution: {integrity: sha512-4fCk79wshMdzMp2rH06qWrJE4iolqLhCUH+OiuIgU++RB0+94NlDL81atO7GX55uUKueo0txHNtvEyI6D7WdMw==}
    engines: {node: '>=0.10.0'}

  ignore@7.0.17:
    resolution: {integrity: sha512-0c3zcBRlWmcKhcIQWckzkYncJRv5HHB8O32wO/FcWL8DDXWDJgiEF6SX9ThbTv5h/eZ+xJK+VvDjjQ+cQJhp3Q==}
    engines: {node: '>= 4'}

  import-meta-resolve@4.2.0:
    resolution: {integrity: sha512-Iqv2fzaTQN28s/FwZAoFq0ZSs/7hMAHJVX+w8PZl3cY19Pxk6jFFalxQoIfW2826i/fDLXv8IiEZRIT0lDuWcg==}

  ini@4.1.1:
    resolution: {integrity: sha512-QQnnxNyfvmHFIsj7gkPcYymR8Jdw/o7mp5ZFihxn6h8Ci6fh3Dx4E1gPjpQEpIuPo9XVNY/ZUwh4BPMjGyL01g==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  internmap@2.0.3:
    resolution: {integrity: sha512-5Hh7Y1wQbvY5ooGgPbDaL5iYLAPzMTUrjMulskHLH6wnv/A+1q5rgEaiuqEjB+oxGXIVZs1FF+R/KPN3ZSQYYg==}
    engines: {node: '>=12'}

  interpret@3.1.1:
    resolution: {integrity: sha512-6xwYfHbajpoF0xLW+iwLkhwgvLoZDfjYfoFNu8ftMoXINzwuymNLd9u/KmwtdT2GbR+/Cz66otEGEVVUHX9QLQ==}
    engines: {node: '>=10.13.0'}

  interval-tree-1d@1.0.4:
    resolution: {integrity: sha512-wY8QJH+6wNI0uh4pDQzMvl+478Qh7Rl4qLmqiluxALlNvl+I+o5x38Pw3/z7mDPTPS1dQalZJXsmbvxx5gclhQ==}

  is-core-module@2.19.0:
    resolution: {integrity: sha512-9RFA8t3DI4yJRmG7MC+rbUmT7pRwW+YdIUdHqSmXgsjNdFNRqqWmlZm8iVxqL6SvuGXFK+MUhGZVPa68KUbZHw==}
    engines: {node: '>= 0.4'}

  is-installed-globally@1.0.1:
    resolution: {integrity: sha512-li88H4QGRoNMX27jEmY8nR515oJVspAgC/WFMlhHfFV8RJ4QyGpHhXnwAe9gH5RIgKmdYRUmrOhQobcgEjIdSw==}
    engines: {node: '>=18'}

  is-path-inside@4.0.0:
    resolution: {integrity: sha512-lJJV/5dYS+RcL8uQdBDW9c9uWFLLBNRyFhnAKXw5tVqLlKZ4RMGZKv+YQ/IA3OhD+RpbJa1LLFM1FQPGyIXvOA==}
    engines: {node: '>=12'}

  isoformat@0.2.1:
    resolution: {integrity: sha512-tFLRAygk9NqrRPhJSnNGh7g7oaVWDwR0wKh/GM2LgmPa50Eg4UfyaCO4I8k6EqJHl1/uh2RAD6g06n5ygEnrjQ==}

  jiti@2.7.0:
    resolution: {integrity: sha512-AC/7JofJvZGrrneWNaEnJeOLUx+JlGt7tNa0wZiRPT4MY1wmfKjt2+6O2p2uz2+skll8OZZmJMNqeke7kKbNgQ==}
    hasBin: true

  jju@1.4.0:
    resolution: {integrity: sha512-8wb9Yw966OSxApiCt0K3yNJL8pnNeIv+OEq2YMidz4FKP6nonSRoOXc80iXY4JaN2FC11B9qsNmDsm+ZOfMROA==}

  joycon@3.1.1:
    resolution: {integrity: sha512-34wB/Y7MW7bzjKRjUKTa46I2Z7eV62Rkhva+KkopW7Qvv/OSWBqvkSY7vusOPrNuZcUG3tApvdVgNB8POj3SPw==}
    engines: {node: '>=10'}

  json5@2.2.3:
    resolution: {integrity: sha512-XmOWe7eyHYH14cLdVPoyg+GOH3rYX++KpzrylJwSW98t3Nk+U8XOl8FWKOgwtzdb8lXGf6zYwDUzeHMWfxasyg==}
    engines: {node: '>=6'}
    hasBin: true

  jsonc-parser@3.3.1:
    resolution: {integrity: sha512-HUgH65KyejrUFPvHFPbqOY0rsFip3Bo5wb4ngvdi1EpCYWUQDC5V+Y7mZws+DLkr4M//zQJoanu1SP+87Dv1oQ==}

  kleur@3.0.3:
    resolution: {integrity: sha512-eTIzlVOSUR+JxdDFepEYcBMtZ9Qqdef+rnzWdRZuMbOywu5tO2w2N7rqjoANZ5k9vywhL6Br1VRjUIgTQx4E8w==}
    engines: {node: '>=6'}

  koffi@3.5.1:
    resolution: {integrity: sha512-pCmXjnf0KQWd0b6mUwQiN0Rgf5DBqKiCDHa/zxNDFuQIOTg42GZPSXNohER/kvwZNFKxLXmFZz4Frv74VsYOkg==}

  launch-editor@2.14.2:
    resolution: {integrity: sha512-NHJEb30MGBCkmZXLZwz25t37QR4aY03ZzPYUJXOJaOa92uWwExI9SBQUuIznBYc1xkD7cJNGX7oc3Nl3sq2kQQ==}

  lightningcss-android-arm64@1.33.0:
    resolution: {integrity: sha512-gEpRTalKdosp4Bb8qWtc2iOgE5SeIHlpS1up9bFq2wAyYhl1UdTObYiHe98zEM9SQvSoqQZ1IQD0JNpg3Ml5pg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [android]

  lightningcss-darwin-arm64@1.33.0:
    resolution: {integrity: sha512-Sciaz8eenNTKn9b3t7+xr0ipTp9YxKQY4npwQ3mrRuL0BAVHBLyZxofhaKBAVtzmtRZ/zTyo0/to4B1uWG/Djg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [darwin]

  lightningcss-darwin-x64@1.33.0:
    resolution: {integrity: sha512-Z5UPAxzrjlWNNyGy6i65cJzzvgJ5D3T6wMvs+gWpY9d7qRhANrxqAp6LhxIgZhWEw18RfJTGcRxjuLIBr+m8XQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [darwin]

  lightningcss-freebsd-x64@1.33.0:
    resolution: {integrity: sha512-QQM/Ti/hQajJwCY+RiWuCZ9sdtI/XQk7nDK5vC8kkdwixezOlDgvDx7+RT+QjK6FcFT4MpsuoBnHIo/O3StRRg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [freebsd]

  lightningcss-linux-arm-gnueabihf@1.33.0:
    resolution: {integrity: sha512-N7FVBe6iS24MlM6R/4RBTxGhQheZGs7tiQ9U32UtF75NzP5Q7xWPRqLBCKxlRQRk3rY1jCIPLzx7WzOhuUIRLQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm]
    os: [linux]

  lightningcss-linux-arm64-gnu@1.33.0:
    resolution: {integrity: sha512-j2v/itmy4HlNxlc6voKXYgBqNi0Ng2LShg4z7GufpEgs05P+2suBVyi9I6YHq5uoVFx9ETin3eCEhLVyXGQnKg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-arm64-musl@1.33.0:
    resolution: {integrity: sha512-yiO5ROMuYQgXbC60yjZU5CYSFZGKXL0HFATXt9mHJn1+zW55oCtMI9NfcVhYLMFDL7gV7oBPon/EmMMGg2OvtQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  lightningcss-linux-x64-gnu@1.33.0:
    resolution: {integrity: sha512-ar+Ju7LmcN0Jo4FpL4hpFybwNG9/3A/Br5KW2n2jyODg3MEZXaDYADdemoNS+BDNfMgKvylJLj4S5tyRActuAg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-x64-musl@1.33.0:
    resolution: {integrity: sha512-RYiYbkokw0trfKqqzfF55lginwEPrD3OJDfTuJzFs1MK6iFnDenaz1fqLLtX4ITG3OktJQXOeTaw1awrBAlZPw==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  lightningcss-win32-arm64-msvc@1.33.0:
    resolution: {integrity: sha512-1K+MPfLSFVpphzpdbfkhlWk6wBrTObBzS2T6db10PNOZgR9GoVsAWzwNyuhUYYbTp23j+4RrncfujZ4uAzXvwA==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [win32]

  lightningcss-win32-x64-msvc@1.33.0:
    resolution: {integrity: sha512-OlEICDx/Xl0FqSp4bry8zFnCvGpig3Gl4gCquvYwHuqJKEC1+n9NgDniFvqHGmMv1ZkqDJrDqKKSykTDX+ehuA==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [win32]

  lightningcss@1.33.0:
    resolution: {integrity: sha512-WkUDrojuJs0xkgGf2udWxa3yGBRxPtxUkB79i6aCZLRgc7PM8fZe9TosfPDcvEpQZbuFASnHYmRLBLUbmLOIIA==}
    engines: {node: '>= 12.0.0'}

  lilconfig@3.1.5:
    resolution: {integrity: sha512-aRAOI9Ia43ygL4o1EOmC/sc/0OFxrm7qcQngiIyWaqVnSnz932ybJ07zyCcgMNGSDP8Yxaf88Xj1zHEXmvQ4SA==}
    engines: {node: '>=14'}

  lines-and-columns@1.2.4:
    resolution: {integrity: sha512-7ylylesZQ/PV29jhEDl3Ufjo6ZX7gCqJr5F7PKrqc93v7fzSymt1BpwEU8nAUXs8qzzvqhbjhK5QZg6Mt/HkBg==}

  linkedom@0.18.15:
    resolution: {integrity: sha512-o0w7eD/SvoCao+pUi6dzocCLuMR11g4Tv/et0W2OUzwWmUcewntSzyl+Ua/K+0yKym0Y/Mav3nFAaI5Av5jvZg==}
    engines: {node: '>=16'}
    peerDependencies:
      canvas: '>= 2'
    peerDependenciesMeta:
      canvas:
        optional: true

  load-tsconfig@0.2.5:
    resolution: {integrity: sha512-IXO6OCs9yg8tMKzfPZ1YmheJbZCiEsnBdcB03l0OcfK9prKnJb96siuHCr5Fl37/yo9DnKU+TLpxzTUspw9shg==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  magic-string@1.5.4:
    resolution: {integrity: sha512-h3hh94s2g376Fvz58EmyQopu6y+lwzlFt16iMSfhm8WY9NMCxbBszS/n6vrFU8HwZZOc+INayL+kqTi6wcOtPw==}

  matcher@4.0.0:
    resolution: {integrity: sha512-S6x5wmcDmsDRRU/c2dkccDwQPXoFczc5+HpQ2lON8pnvHlnvHAHj5WlLVvw6n6vNyHuVugYrFohYxbS+pvFpKQ==}
    engines: {node: '>=10'}

  minimist@1.2.8:
    resolution: {integrity: sha512-2yyAR8qBkN3YuheJanUpWC5U3bb5osDywNB8RzDVlDwDHbocAJveqqj1u8+SVD7jkWT4yvsHCpWqqWqAxb0zCA==}

  mlly@1.8.2:
    resolution: {integrity: sha512-d+ObxMQFmbt10sretNDytwt85VrbkhhUA/JBGm1MPaWJ65Cl4wOgLaB1NYvJSZ0Ef03MMEU/0xpPMXUIQ29UfA==}

  ms@2.0.0:
    resolution: {integrity: sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A==}

  mz@2.7.0:
    resolution: {integrity: sha512-z81GNO7nnYMEhrGh9LeymoE4+Yr0Wn5McHIZMK5cfQCl+NDX08sCZgUc9/6MHni9IWuFLm1Z3HTCXu2z9fN62Q==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  napi-windows-process-start-time@0.1.0:
    resolution: {integrity: sha512-zHxhzKsIFu3elch3eFw69WEUGc79DFhbc3nD/WEOzWL/pFFLZRW13EHnuO0c+0YjncE5uCaS9ICHxOBXkb6vPw==}
    engines: {node: '>=20'}
    cpu: [x64, arm64]
    os: [win32]

  nth-check@3.0.2:
    resolution: {integrity: sha512-4yDKsYI+sZ0uXbE5765nU9HuN5sP88dPndu1xi/FthadrbQilbrnX9lnn92Cb1UpOoaEfoJ17Z1S/8zYL6b+4A==}
    engines: {node: '>=20.19.0'}

  object-assign@4.1.1:
    resolution: {integrity: sha512-rJgTQnkUnH1sFw8yT6VSU3zD3sWmu6sZhIseY8VX+GRu3P6F7Fu+JNDoXfklElbLJSnc3FUQHVe4cU5hj+BcUg==}
    engines: {node: '>=0.10.0'}

  object-keys@1.1.1:
    resolution: {integrity: sha512-NuAESUOUMrlIXOfHKzD6bpPu3tYt3xvjNdRIQ+FeT0lNb4K8WR70CaDxhuNguS2XG+GjkyMwOzsN5ZktImfhLA==}
    engines: {node: '>= 0.4'}

  obug@3.0.0:
    resolution: {integrity: sha512-5vvB5+W7ePv+p3uqxi+RcW1XAzLW0/hxt3/4X4Lc4qHudzOhmBiBwOY6DRob4WnanAEGvNcLjF+KNOufrUoEQw==}
    engines: {node: '>=12.20.0'}

  onnx-buf@1.20.0-1:
    resolution: {integrity: sha512-NzsKNR3AFo1aYQJ6PXZ5V0adMbwovcO8ZoPC+mOpcOt1DYjzp30tUi22Mc4gJilzwSn/kle6Kz1yZuQexWflNg==}
    engines: {pnpm: '>=10.0.0'}

  onnxruntime-common@1.31.1:
    resolution: {integrity: sha512-F+nnYNiQtmNJ95V6R/isBJqiVpdANCrsMEg1OaF+Bkbl3GAtzWLR7Ng17Ld0QtYtYJyotOHPJzOQn1Y6PLZjpg==}

  onnxruntime-node@1.31.1:
    resolution: {integrity: sha512-ijnSghbDHVWaQ2nDPmVccPlCHI8kH1Mx1aJ4a/qzRP16bBcVs4E3EqZQKZCkhWnbqN1tuQWxagimFtDpbPYYQw==}
    os: [win32, darwin, linux]

  package-manager-detector@1.11.0:
    resolution: {integrity: sha512-HiGyGKQTLCkHDhTaAMMoxs72r4UeUPJrglRSTrj8QBCFcIQFJVU2jaEt2dMnZbiDFtg/ADjTjQRoXlX2uCrLEg==}

  papaparse@5.7.2:
    resolution: {integrity: sha512-yRPSoKeuvndaxIyK7YYBQ0ZA9OvF7DkDIH4PYB5Ro7lUi3nB8hQhqELHlJ1DwyrTa25jORyhyiG0OsN1RbBdhA==}

  path-parse@1.0.7:
    resolution: {integrity: sha512-LDJzPVEEEPR+y48z93A0Ed0yXb8pAByGWo/k5YYdYgpY2/2EsOsksJrq7lOHxryrVOn1ejG6oAp8ahvOIQD8sw==}

  pathe@2.0.3:
    resolution: {integrity: sha512-WUjGcAqP1gQacoQe+OBJsFA7Ld4DyXuUIjZ5cc75cLHvJ7dtNsTugphxIADwspS+AraAUePCKrSVtPLFj/F88w==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  pirates@4.0.7:
    resolution: {integrity: sha512-TfySrs/5nm8fQJDcBDuUng3VOUKsd7S+zqvbOTiGXHfxX4wK31ard+hoNuvkicM/2YFzlpDgABOevKSsB4G/FA==}
    engines: {node: '>= 6'}

  pkg-types@1.3.1:
    resolution: {integrity: sha512-/Jm5M4RvtBFVkKWRu2BLUTNP8/M2a+UwuAX+ae4770q1qVGtfjG+WTCupoZixokjmHiry8uI+dlY8KXYV5HVVQ==}

  playwright-core@1.66.1:
    resolution: {integrity: sha512-lP5efAl+gYWinAxY57w9Nmrx84KG5xTxwNkMp+wygEFVXHLLjSIoVqRqW0DgJlLcTdr4qOKjyiyMb3tLHxJBAg==}
    engines: {node: '>=20'}
    hasBin: true

  postcss-load-config@6.0.1:
    resolution: {integrity: sha512-oPtTM4oerL+UXmx+93ytZVN82RrlY/wPUV8IeDxFrzIjXOLF1pN+EmKPLbubvKHT2HC20xXsCAH2Z+CKV6Oz/g==}
    engines: {node: '>= 18'}
    peerDependencies:
      jiti: '>=1.21.0'
      postcss: '>=8.0.9'
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      jiti:
        optional: true
      postcss:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  postcss@8.5.35:
    resolution: {integrity: sha512-BcO2AITrmcLMT9E6ePMePF2b8zIO3bDQrwcojnCZFncJ0V5cdITS09TOST7mj1wm/lCCMPmwkYUX3kY5zdLifA==}
    engines: {node: ^10 || ^12 || >=14}

  prompts@2.4.2:
    resolution: {integrity: sha512-NxNv/kLguCA7p3jE8oL2aEBsrJWgAakBpgmgK6lpPWV+WuOmY6r2/zbAVnP+T8bQlA0nzHXSJSJW0Hq7ylaD2Q==}
    engines: {node: '>= 6'}

  proper-lockfile@4.1.2:
    resolution: {integrity: sha512-TjNPblN4BwAWMXU8s9AEz4JmQxnD1NNL7bNOY/AKUzyamc379FWASUhc/K1pL2noVb+XmZKLL68cjzLsiOAMaA==}

  pure-rand@8.4.2:
    resolution: {integrity: sha512-vvuOGgcuPJAirlHvuQw1TrOiw7ptaIXXmIbNuiNOY6lNGJJH49PQ1Kj4nd783nPdQhQdicgOjVI2yI/9BD6/Ng==}

  readdirp@5.1.1:
    resolution: {integrity: sha512-Kko+Y5XQ6fM+Ce3dq3m9YGxnacYZYl9cA1wZjaF3Vbry2L3i1qVg8+CAgNPsXRArPMUMCaOR7oa9Nqntc43JKA==}
    engines: {node: '>= 20.19.0'}

  rechoir@0.8.0:
    resolution: {integrity: sha512-/vxpCXddiX8NGfGO/mTafwjq4aFa/71pvamip0++IQk3zG8cbCj0fifNPrjjF1XMXUne91jL9OoxmdykoEtifQ==}
    engines: {node: '>= 10.13.0'}

  regexp-tree@0.1.27:
    resolution: {integrity: sha512-iETxpjK6YoRWJG5o6hXLwvjYAoW+FEZn9os0PD/b6AP6xQwsa/Y7lCVgIixBbUPMfhu+i2LtdeAqVTgGlQarfA==}
    hasBin: true

  resolve-from@5.0.0:
    resolution: {integrity: sha512-qYg9KP24dD5qka9J47d0aVky0N+b4fTU89LN9iDnjB5waksiC49rvMB0PrUJQGoTmH50XPiqOvAjDfaijGxYZw==}
    engines: {node: '>=8'}

  resolve-pkg-maps@1.0.0:
    resolution: {integrity: sha512-seS2Tj26TBVOC2NIc2rOe2y2ZO7efxITtLZcGSOnHHNOQ7CkiUBfw0Iw2ck6xkIhPwLhKNLS8BO+hEpngQlqzw==}

  resolve@1.22.14:
    resolution: {integrity: sha512-1ZjYvR9sbkiwC5+9QHetqW5HmA2pHRMaoupD01t2HlYnV/vydC2zPwLixhsMieSWVZt0JJRg5LVIk0Ow1D/TrA==}
    engines: {node: '>= 0.4'}
    hasBin: true

  retry@0.12.0:
    resolution: {integrity: sha512-9LkiTwjUh6rT555DtE9rTX+BKByPfrMzEAtnlEtdEwr3Nkffwiihqe2bWADg+OQRjt9gl6ICdmB/ZFDCGAtSow==}
    engines: {node: '>= 4'}

  robust-predicates@3.0.3:
    resolution: {integrity: sha512-NS3levdsRIUOmiJ8FZWCP7LG3QpJyrs/TE0Zpf1yvZu8cAJJ6QMW92H1c7kWpdIHo8RvmLxN/o2JXTKHp74lUA==}

  rolldown-plugin-dts@0.31.3:
    resolution: {integrity: sha512-LpBw1Svo9yx/MTzo5zeFpnmsFCpmMm+3Iq+/lYVoV83XTpEtjElcoSdmcAVuXRYP4UU6MynvISdmPw5Fl6gQSg==}
    engines: {node: ^22.18.0 || ^24.11.0 || >=26.0.0}
    peerDependencies:
      '@volar/typescript': ~2.4.0
      '@vue/language-core': ^3.2.0
      rolldown: ^1.5.0
      tsrs: ~7.1.0
      typescript: ^5.0.0 || ^6.0.0 || ~7.0.0 || ~7.1.0
      vue-tsc: ^3.2.0
    peerDependenciesMeta:
      '@volar/typescript':
        optional: true
      '@vue/language-core':
        optional: true
      tsrs:
        optional: true
      typescript:
        optional: true
      vue-tsc:
        optional: true

  rolldown@1.6.0:
    resolution: {integrity: sha512-H0C5vEUKNnSf+RE2ZAx4VHMOX8taWVXwTaQTXVvluKxJyew/IBeyK+WzAIobk4CkV7RGkxb43SVnggpsk4O3MQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true

  rollup@4.71.1:
    resolution: {integrity: sha512-5Wu/klxqKQmw8Nm0fihfD8bLQjvHMxaqp1sfJlfWg1mMkKpHcvxeBte2r3Jl1H9Dedm+BheVRtF6Arfsy0+0AQ==}
    engines: {node: '>=18.0.0', npm: '>=8.0.0'}
    hasBin: true

  rw@1.3.3:
    resolution: {integrity: sha512-PdhdWy89SiZogBLaw42zdeqtRJ//zFd2PgQavcICDUgJT5oW10QCRKbJ6bg4r0/UY2M6BWd5tkxuGFRvCkgfHQ==}

  safe-regex@2.1.1:
    resolution: {integrity: sha512-rx+x8AMzKb5Q5lQ95Zoi6ZbJqwCLkqi3XuJXp5P3rT8OEc6sZCJG5AE5dU3lsgRr/F4Bs31jSlVN+j5KrsGu9A==}

  safer-buffer@2.1.2:
    resolution: {integrity: sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXevb5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==}

  semver@7.8.6:
    resolution: {integrity: sha512-9lpSSU4Mly3mrtruwLs1eLK6+gzbzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==}
    engines: {node: '>=10'}
    hasBin: true

  serialize-error@8.1.0:
    resolution: {integrity: sha512-3NnuWfM6vBYoy5gZFvHiYsVbafvI9vZv/+jlIigFn4oP4zjNPK3LhcY0xSCgeb1a5L8jO71Mit9LlNoi2UfDDQ==}
    engines: {node: '>=10'}

  shell-quote@1.12.1:
    resolution: {integrity: sha512-sQ6hnTp4V2/qmAV5HniaAkzIuAO6BmdVkf4V98XJEXNP8PMDf5OLyPBGyia3cXuL24QSD3moZ36UFV3FgUyPZA==}
    engines: {node: '>= 0.4'}

  shlex@3.0.1:
    resolution: {integrity: sha512-5ZM9M0xaWThR0cJDJKfNSKKbrACHjND55F25yS8HLl1FsQcyVy5oAxcaBLLaV/vHUtWpzd+PZlzGfxYLibVLZg==}

  signal-exit@3.0.7:
    resolution: {integrity: sha512-wnD2ZE+l+SPC/uoS0vXeE9L1+0wuaMqKlfz9AMUo38JsyLSBWSFcHR1Rri62LZc12vLr1gb3jl7iwQhgwpAbGQ==}

  sisteransi@1.0.5:
    resolution: {integrity: sha512-bLGGlR1QxBcynn2d5YmDX4MGjlZvy2MRBDRNHLJ8VI6l6+9FUiyTFNJ0IveOSP0bcXgVDPRcfGqA0pjaqUpfVg==}

  sisteransi@2.0.1:
    resolution: {integrity: sha512-Xeg0ma58PRiVJnAZKotI4Re8LKcjRIvle3ynYviPguyb7NVYgMqnhCf0zQxxkKj26vxL0ZPsC9cicDyRDeZbwA==}
    engines: {node: '>=20'}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  std-env@4.3.0:
    resolution: {integrity: sha512-OtU/EgQ1kIm5KwqQpBC6ZEMXrZRui11w8zgfTWp8cdO9B8OaPsbA8bTHO2P+HNo1VlUTGMVBwPhydu6poeXiag==}

  string-width@9.0.0:
    resolution: {integrity: sha512-2MOboAIRIszVGZVPA2Zqwj0ujd0o+xAZ5y2ft4OcD4kuVQ4phZxq0Sv7YTY8yaDA2CSMXch1EWTkJw+tTJZTzA==}
    engines: {node: '>=22'}

  strip-ansi@7.2.0:
    resolution: {integrity: sha512-yDPMNjp4WyfYBkHnjIRLfca1i6KMyGCtsVgoKe/z1+6vukgaENdgGBZt+ZmKPc4gavvEZ5OgHfHdrazhgNyG7w==}
    engines: {node: '>=12'}

  strip-bom@3.0.0:
    resolution: {integrity: sha512-vavAMRXOgBVNF6nyEEmL3DBK19iRpDcoIwW+swQ+CbGiu7lju6t+JklA1MHweoWtadgt4ISVUsXLyDq34ddcwA==}
    engines: {node: '>=4'}

  sucrase@3.35.1:
    resolution: {integrity: sha512-DhuTmvZWux4H1UOnWMB3sk0sbaCVOoQZjv8u1rDoTV0HTdGem9hkAZtl4JZy8P2z4Bg0nT+YMeOFyVr4zcG5Tw==}
    engines: {node: '>=16 || 14 >=14.17'}
    hasBin: true

  supports-color@7.2.0:
    resolution: {integrity: sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==}
    engines: {node: '>=8'}

  supports-preserve-symlinks-flag@1.0.0:
    resolution: {integrity: sha512-ot0WnXS9fgdkgIcePe6RHNk1WA8+muPa6cSjeR3V8K27q9BB1rTE3R1p7Hv0z1ZyAc8s6Vvv8DIyWf681MAt0w==}
    engines: {node: '>= 0.4'}

  tapable@2.3.6:
    resolution: {integrity: sha512-PLvwBVHOkT+I3o03s88ZTNf9xid1+7kS5qGKxIXUsC8iEfpmvRYCzptLiajDcpbS8tVmMUlAFQk9NdgF1UUQWA==}
    engines: {node: '>=6'}

  thenify-all@1.6.0:
    resolution: {integrity: sha512-RNxQH/qI8/t3thXJDwcstUO4zeqo64+Uy/+sNVRBx4Xn2OX+OZ9oP+iJnNFqplFra2ZUVeKCSa2oVWi3T4uVmA==}
    engines: {node: '>=0.8'}

  thenify@3.3.1:
    resolution: {integrity: sha512-RVZSIV5IG10Hk3enotrhvz0T9em6cyHBLkH/YAZuKqd8hRkKhSfCGIcP2KUY0EPxndzANBmNllzWPwak+bheSw==}

  tinybench@6.2.7:
    resolution: {integrity: sha512-CO9+BMBghgpeuvBvpfD6JBr8BTYriqINlXMgiBuAOfRVeId67nXQVgpIbBq/nuT43hxQjq7F92rxWNo3bsZhJw==}
    engines: {node: '>=20.0.0'}

  tinyexec@1.6.0:
    resolution: {integrity: sha512-0NVlXz0MHQ2c6UkCEgasj3w0M8hMj3KBF1Gy35yH0yJtOowfcoRj3pei9jZYJz5a4Z4MMLL/S7/5d2Tg0fX4Cw==}
    engines: {node: '>=18'}

  tinyglobby@0.2.17:
    resolution: {integrity: sha512-wXR/dYpcqKmfWpEdZjiKJOwCNFndD0DMnrW/cYjVGttEkBfVgcLFHoNrlj47mjOVic9yyNu65alsgF4NQyTa2g==}
    engines: {node: '>=12.0.0'}

  tokenizers@0.23.2:
    resolution: {integrity: sha512-OS99VXTXuGuyUncICcS0hEawgKQlrFVKNU+UlzRsTN03RpOeJiCmcai5nKg3JrdIvUDo7/RC5puVEjlJd2e5oA==}
    engines: {node: '>= 10'}

  tree-kill@1.2.2:
    resolution: {integrity: sha512-L0Orpi8qGpRG//Nd+H90vFB+3iHnue1zSSGmNOOCh1GLJ7rUKVwV2HvijphGQS2UmhUZewS9VgvxYIdgr+fG1A==}
    hasBin: true

  ts-interface-checker@0.1.13:
    resolution: {integrity: sha512-Y/arvbn+rrz3JCKl9C4kVNfTfSm2/mEp5FSz5EsZSANGPSlQrpRI5M4PKF+mJnE52jOO90PnPSc3Ur3bTQw0gA==}

  tsconfig-paths-webpack-plugin@4.2.0:
    resolution: {integrity: sha512-zbem3rfRS8BgeNK50Zz5SIQgXzLafiHjOwUAvk/38/o1jHn/V5QAgVUcz884or7WYcPaH3N2CIfUc2u0ul7UcA==}
    engines: {node: '>=10.13.0'}

  tsconfig-paths@4.2.0:
    resolution: {integrity: sha512-NoZ4roiN7LnbKn9QqE1amc9DJfzvZXxF4xDavcOWt1BPkdx+m+0gJuPM+S0vCe7zTJMYUP0R8pO2XMr+Y8oLIg==}
    engines: {node: '>=6'}

  tsup@9.0.0:
    resolution: {integrity: sha512-DHgb0bfo2gFKybOa8dRFMiHSqzWWhMkfNK0f902VVquWQtDBWExNgidHszjjDKaFd12pWPgzumpWf9nGr3gzFg==}
    engines: {node: ^22.18.0 || ^24.11.0 || >=26.0.0}
    hasBin: true
    peerDependencies:
      '@microsoft/api-extractor': ^7.36.0
      '@swc/core': ^1
      postcss: ^8.4.12
      typescript: '>=4.5.0'
    peerDependenciesMeta:
      '@microsoft/api-extractor':
        optional: true
      '@swc/core':
        optional: true
      postcss:
        optional: true
      typescript:
        optional: true

  turbo@2.11.19:
    resolution: {integrity: sha512-w59OBlcIVOVvHoUjI+O3HDg52oddBpObm/giA+h7xejue61rjsUz5Q0I45lB5QZYmV5Ck2ND9yCl13RN5fGM7A==}
    hasBin: true

  type-fest@0.20.2:
    resolution: {integrity: sha512-Ne+eE4r0/iWnpAxD852z3A+N0Bt5RN//NjJwRd2VFHEmrywxf5vsZlh4R6lixl6B+wz/8d+maTSAkN1FIkI3LQ==}
    engines: {node: '>=10'}

  typescript@7.1.2:
    resolution: {integrity: sha512-cdQgy9zeZD9/O33DgeCRmRCC2Krndfwy28I/iE3smiIe94nXIxVHOHTWDa/uVFOXVjsUlc6IWAgtn7cGAVIEog==}
    engines: {node: '>=16.20.0'}
    hasBin: true

  ufo@1.6.4:
    resolution: {integrity: sha512-JFNbkD1Svwe0KvGi8GOeLcP4kAWQ609twvCdcHxq1oSL8svv39ZuSvajcD8B+5D0eL4+s1Is2D/O6KN3qcTeRA==}

  uhyphen@0.2.0:
    resolution: {integrity: sha512-qz3o9CHXmJJPGBdqzab7qAYuW8kQGKNEuoHFYrBwV6hWIMcpAmxDLXojcHfFr9US1Pe6zUswEIJIbLI610fuqA==}

  undici-types@8.9.0:
    resolution: {integrity: sha512-KTDyRTYX8sWmKXAikPHHSyc63CRPETMctyjKFupcC6OBLXT3xsN0e9aF7m+mIXutFWpUXuedtowG7iLOzp0kQg==}

  undici@8.14.1:
    resolution: {integrity: sha512-mZ8eZekRw1Cv94xAigmXNwZJqvLz8VSt4w61TYkf61twqjTMog818vNzOIbnnuUeyWE5VrKQHG3607WVwRHEGQ==}
    engines: {node: '>=22.19.0'}

  vite@8.4.6:
    resolution: {integrity: sha512-b1z0zEJbkB03Zew5iB1JBhEDjfukt/W8pSMyfe+nkXt6H5Etws8QMNrupnu2+sbvy8zwHmW7He47DrYXSgpdAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^20.19.0 || >=22.12.0
      '@vitejs/devtools': ^0.7.1 || ^0.8.0 || ^0.9.0
      esbuild: ^0.27.0 || ^0.28.0
      jiti: '>=1.21.0'
      less: ^4.0.0
      sass: ^1.70.0
      sass-embedded: ^1.70.0
      stylus: '>=0.54.8'
      sugarss: ^5.0.0
      terser: ^5.16.0
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      '@types/node':
        optional: true
      '@vitejs/devtools':
        optional: true
      esbuild:
        optional: true
      jiti:
        optional: true
      less:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  vitest@5.1.2:
    resolution: {integrity: sha512-VIa2wXV208WraXUbzH+dQUrGcFpPuaiRA8HlhXS8R6/sy9cynw6OMqGj8fmAlH1hot7huTCtWUE14+FdXU3eLw==}
    engines: {node: ^22.12.0 || ^24.0.0 || >=26.0.0}
    hasBin: true
    peerDependencies:
      '@edge-runtime/vm': '*'
      '@opentelemetry/api': ^1.9.0
      '@types/node': ^22.0.0 || >=24.0.0
      '@vitest/browser-playwright': 5.1.2
      '@vitest/browser-preview': 5.1.2
      '@vitest/browser-webdriverio': ^5.0.0-beta.5 || >=5.0.0
      '@vitest/coverage-istanbul': 5.1.2
      '@vitest/coverage-v8': 5.1.2
      '@vitest/ui': 5.1.2
      happy-dom: '*'
      jsdom: '*'
      vite: ^6.4.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      '@edge-runtime/vm':
        optional: true
      '@opentelemetry/api':
        optional: true
      '@types/node':
        optional: true
      '@vitest/browser-playwright':
        optional: true
      '@vitest/browser-preview':
        optional: true
      '@vitest/browser-webdriverio':
        optional: true
      '@vitest/coverage-istanbul':
        optional: true
      '@vitest/coverage-v8':
        optional: true
      '@vitest/ui':
        optional: true
      happy-dom:
        optional: true
      jsdom:
        optional: true

  watskeburt@6.0.0:
    resolution: {integrity: sha512-jfiuDABaxSkC71T6oZ3vCS99roYkSHm/+As+G0Dz8taAHQb+SJBvLEm5RlsgG71XdfAj3rv7eudUBTgwcQUPlQ==}
    engines: {node: ^22.13||^24||>=26}
    hasBin: true

  why-is-node-running@3.2.1:
    resolution: {integrity: sha512-Tb2FUhB4vUsGQlfSquQLYkApkuPAFQXGFzxWKHHumVz2dK+X1RUm/HnID4+TfIGYJ1kTcwOaCk/buYCEJr6YjQ==}
    engines: {node: '>=20.11'}
    hasBin: true

  yaml@2.9.1:
    resolution: {integrity: sha512-3NxN8+78OdzbT7C/WjGsyfPAtJaN3FNDsWxv7Y7mcDsT/oOmgW8BpyQQFFBnvZE3j9Y2Sdz1ULFLezL7Eb2yFw==}
    engines: {node: '>= 14.6'}
    hasBin: true

  yuku@0.30.2:
    resolution: {integrity: sha512-kKeUUOX5Y8a0Yl21BVoNQKn0peozBH9TNmu2Y/8JR6ZaHwB4oMwhGq2MPbyvXt/ikIs0cSJo6BB8UATceEKW6A==}
    engines: {node: '>=16.4.0'}
    peerDependencies:
      '@yuku-toolchain/wasm': 0.30.2
    peerDependenciesMeta:
      '@yuku-toolchain/wasm':
        optional: true

  zod@4.7.3:
    resolution: {integrity: sha512-N4x3/CJyZ+SUb0j05mCS8dRe/mL6/w+GfKgDUOInZ1SodEziD5XvzyuvjafW3T1zQsOFm0BFiXnY+DzH99U79g==}

snapshots:

  '@biomejs/biome@2.6.12':
    optionalDependencies:
      '@biomejs/cli-android-arm64': 2.6.12
      '@biomejs/cli-android-x64': 2.6.12
      '@biomejs/cli-darwin-arm64': 2.6.12
      '@biomejs/cli-darwin-x64': 2.6.12
      '@biomejs/cli-linux-arm64': 2.6.12
      '@biomejs/cli-linux-arm64-musl': 2.6.12
      '@biomejs/cli-linux-x64': 2.6.12
      '@biomejs/cli-linux-x64-musl': 2.6.12
      '@biomejs/cli-win32-arm64': 2.6.12
      '@biomejs/cli-win32-x64': 2.6.12

  '@biomejs/cli-android-arm64@2.6.12':
    optional: true

  '@biomejs/cli-android-x64@2.6.12':
    optional: true

  '@biomejs/cli-darwin-arm64@2.6.12':
    optional: true

  '@biomejs/cli-darwin-x64@2.6.12':
    optional: true

  '@biomejs/cli-linux-arm64-musl@2.6.12':
    optional: true

  '@biomejs/cli-linux-arm64@2.6.12':
    optional: true

  '@biomejs/cli-linux-x64-musl@2.6.12':
    optional: true

  '@biomejs/cli-linux-x64@2.6.12':
    optional: true

  '@biomejs/cli-win32-arm64@2.6.12':
    optional: true

  '@biomejs/cli-win32-x64@2.6.12':
    optional: true

  '@bufbuild/protobuf@2.17.0': {}

  '@changesets/apply-release-plan@8.2.0':
    dependencies:
      '@changesets/config': 4.1.0
      '@changesets/format': 0.1.3
      '@changesets/git': 4.0.2
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      import-meta-resolve: 4.2.0
      jsonc-parser: 3.3.1
      semver: 7.8.6

  '@changesets/assemble-release-plan@7.1.0':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      semver: 7.8.6

  '@changesets/changelog-git@1.0.1':
    dependencies:
      '@changesets/types': 7.1.0

  '@changesets/cli@3.2.0':
    dependencies:
      '@changesets/apply-release-plan': 8.2.0
      '@changesets/assemble-release-plan': 7.1.0
      '@changesets/changelog-git': 1.0.1
      '@changesets/config': 4.1.0
      '@changesets/errors': 1.0.0
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/git': 4.0.2
      '@changesets/pre': 3.0.1
      '@changesets/read': 1.1.0
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      '@changesets/write': 1.1.1
      '@clack/prompts': 1.9.1
      '@manypkg/get-packages': 3.1.0
      '@pnpm/deps.graph-sequencer': 1100.0.1
      cac: 7.1.1
      import-meta-resolve: 4.2.0
      launch-editor: 2.14.2
      package-manager-detector: 1.11.0
      semver: 7.8.6
      tinyexec: 1.6.0

  '@changesets/config@4.1.0':
    dependencies:
      '@changesets/get-dependents-graph': 3.0.1
      '@changesets/should-skip-package': 1.0.1
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0
      picomatch: 4.0.7

  '@changesets/errors@1.0.0': {}

  '@changesets/format@0.1.3':
    dependencies:
      package-manager-detector: 1.11.0
      tinyexec: 1.6.0

  '@changesets/get-dependents-graph@3.0.1':
    dependencies:
      '@changesets/types': 7.1.0
      semver: 7.8.6

  '@changesets/git@4.0.2':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0
      picomatch: 4.0.7
      tinyexec: 1.6.0

  '@changesets/parse@1.1.0':
    dependencies:
      '@changesets/types': 7.1.0
      yaml: 2.9.1

  '@changesets/pre@3.0.1':
    dependencies:
      '@changesets/errors': 1.0.0
      '@changesets/types': 7.1.0
      '@manypkg/get-packages': 3.1.0

  '@changesets/read@1.1.0':
    dependencies:
      '@changesets/git': 4.0.2
      '@changesets/parse': 1.1.0
      '@changesets/types': 7.1.0

  '@changesets/should-skip-package@1.0.1':
    dependencies:
      '@changesets/types': 7.1.0

  '@changesets/types@7.1.0': {}

  '@changesets/write@1.1.1':
    dependencies:
      '@changesets/format': 0.1.3
      '@changesets/types': 7.1.0
      human-id: 4.2.2
      yaml: 2.9.1

  '@clack/core@1.6.1':
    dependencies:
      fast-string-width: 3.0.2
      fast-wrap-ansi: 0.2.4
      sisteransi: 2.0.1

  '@clack/prompts@1.9.1':
    dependencies:
      '@clack/core': 1.6.1
      fast-string-width: 3.0.2
      fast-wrap-ansi: 0.2.4
      sisteransi: 2.0.1

  '@esbuild/aix-ppc64@0.28.2':
    optional: true

  '@esbuild/android-arm64@0.28.2':
    optional: true

  '@esbuild/android-arm@0.28.2':
    optional: true

  '@esbuild/android-x64@0.28.2':
    optional: true

  '@esbuild/darwin-arm64@0.28.2':
    optional: true

  '@esbuild/darwin-x64@0.28.2':
    optional: true

  '@esbuild/freebsd-arm64@0.28.2':
    optional: true

  '@esbuild/freebsd-x64@0.28.2':
    optional: true

  '@esbuild/linux-arm64@0.28.2':
    optional: true

  '@esbuild/linux-arm@0.28.2':
    optional: true

  '@esbuild/linux-ia32@0.28.2':
    optional: true

  '@esbuild/linux-loong64@0.28.2':
    optional: true

  '@esbuild/linux-mips64el@0.28.2':
    optional: true

  '@esbuild/linux-ppc64@0.28.2':
    optional: true

  '@esbuild/linux-riscv64@0.28.2':
    optional: true

  '@esbuild/linux-s390x@0.28.2':
    optional: true

  '@esbuild/linux-x64@0.28.2':
    optional: true

  '@esbuild/netbsd-arm64@0.28.2':
    optional: true

  '@esbuild/netbsd-x64@0.28.2':
    optional: true

  '@esbuild/openbsd-arm64@0.28.2':
    optional: true

  '@esbuild/openbsd-x64@0.28.2':
    optional: true

  '@esbuild/openharmony-arm64@0.28.2':
    optional: true

  '@esbuild/sunos-x64@0.28.2':
    optional: true

  '@esbuild/win32-arm64@0.28.2':
    optional: true

  '@esbuild/win32-ia32@0.28.2':
    optional: true

  '@esbuild/win32-x64@0.28.2':
    optional: true

  '@huggingface/jinja@0.5.13': {}

  '@jridgewell/gen-mapping@0.3.13':
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/resolve-uri@3.1.3': {}

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jridgewell/trace-mapping@0.3.31':
    dependencies:
      '@jridgewell/resolve-uri': 3.1.3
      '@jridgewell/sourcemap-codec': 1.6.0

  '@koromix/koffi-android-arm64@3.5.1':
    optional: true

  '@koromix/koffi-android-x64@3.5.1':
    optional: true

  '@koromix/koffi-darwin-arm64@3.5.1':
    optional: true

  '@koromix/koffi-darwin-x64@3.5.1':
    optional: true

  '@koromix/koffi-freebsd-arm64@3.5.1':
    optional: true

  '@koromix/koffi-freebsd-ia32@3.5.1':
    optional: true

  '@koromix/koffi-freebsd-x64@3.5.1':
    optional: true

  '@koromix/koffi-linux-arm64@3.5.1':
    optional: true

  '@koromix/koffi-linux-arm@3.5.1':
    optional: true

  '@koromix/koffi-linux-ia32@3.5.1':
    optional: true

  '@koromix/koffi-linux-loong64@3.5.1':
    optional: true

  '@koromix/koffi-linux-ppc64@3.5.1':
    optional: true

  '@koromix/koffi-linux-riscv64@3.5.1':
    optional: true

  '@koromix/koffi-linux-x64@3.5.1':
    optional: true

  '@koromix/koffi-openbsd-arm64@3.5.1':
    optional: true

  '@koromix/koffi-openbsd-ia32@3.5.1':
    optional: true

  '@koromix/koffi-openbsd-x64@3.5.1':
    optional: true

  '@koromix/koffi-win32-arm64@3.5.1':
    optional: true

  '@koromix/koffi-win32-ia32@3.5.1':
    optional: true

  '@koromix/koffi-win32-x64@3.5.1':
    optional: true

  '@manypkg/find-root@3.1.0':
    dependencies:
      '@manypkg/tools': 2.1.2

  '@manypkg/get-packages@3.1.0':
    dependencies:
      '@manypkg/find-root': 3.1.0
      '@manypkg/tools': 2.1.2

  '@manypkg/tools@2.1.2':
    dependencies:
      jju: 1.4.0
      tinyglobby: 0.2.17
      yaml: 2.9.1

  '@observablehq/plot@0.6.19':
    dependencies:
      d3: 7.9.2
      interval-tree-1d: 1.0.4
      isoformat: 0.2.1

  '@oxc-project/types@0.164.0': {}

  '@pnpm/deps.graph-sequencer@1100.0.1': {}

  '@rolldown/binding-android-arm-eabi@1.6.0':
    optional: true

  '@rolldown/binding-android-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-x64@1.6.0':
    optional: true

  '@rolldown/binding-freebsd-x64@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    optional: true

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-musl@1.6.0':
    optional: true

  '@rolldown/binding-openharmony-arm64@1.6.0':
    optional: true

  '@rolldown/binding-wasm32-wasi@1.6.0':
    dependencies:
      '@oxc-project/types': 0.164.0
    optional: true

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    optional: true

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    optional: true

  '@rolldown/pluginutils@1.1.2': {}

  '@rollup/rollup-android-arm-eabi@4.71.1':
    optional: true

  '@rollup/rollup-android-arm64@4.71.1':
    optional: true

  '@rollup/rollup-android-x64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-arm64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-x64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-arm64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-musl@4.71.1':
    optional: true

  '@rollup/rollup-openbsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-openharmony-arm64@4.71.1':
    optional: true

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    optional: true

  '@stdlib/array-base-filled@0.2.3': {}

  '@stdlib/array-base-zeros@0.2.3':
    dependencies:
      '@stdlib/array-base-filled': 0.2.3

  '@stdlib/array-float32@0.2.3':
    dependencies:
      '@stdlib/assert-has-float32array-support': 0.2.3

  '@stdlib/array-float64@0.2.3':
    dependencies:
      '@stdlib/assert-has-float64array-support': 0.2.3

  '@stdlib/array-uint16@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint16array-support': 0.2.3

  '@stdlib/array-uint32@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint32array-support': 0.2.3

  '@stdlib/array-uint8@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint8array-support': 0.2.3

  '@stdlib/assert-has-float32array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-float32array': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3

  '@stdlib/assert-has-float64array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-float64array': 0.2.3

  '@stdlib/assert-has-generator-support@0.2.3':
    dependencies:
      '@stdlib/utils-eval': 0.2.3

  '@stdlib/assert-has-own-property@0.2.3': {}

  '@stdlib/assert-has-symbol-support@0.2.3': {}

  '@stdlib/assert-has-to-primitive-symbol-support@0.1.1':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/assert-has-tostringtag-support@0.2.3':
    dependencies:
      '@stdlib/assert-has-symbol-support': 0.2.3

  '@stdlib/assert-has-uint16array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint16array': 0.2.3
      '@stdlib/constants-uint16-max': 0.2.3

  '@stdlib/assert-has-uint32array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint32array': 0.2.3
      '@stdlib/constants-uint32-max': 0.2.3

  '@stdlib/assert-has-uint8array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint8array': 0.2.3
      '@stdlib/constants-uint8-max': 0.2.3

  '@stdlib/assert-is-array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-big-endian@0.2.3':
    dependencies:
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint8': 0.2.3

  '@stdlib/assert-is-boolean@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/boolean-ctor': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-buffer@0.2.3':
    dependencies:
      '@stdlib/assert-is-object-like': 0.2.3

  '@stdlib/assert-is-float32array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-float64array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-function@0.2.3':
    dependencies:
      '@stdlib/utils-type-of': 0.2.3

  '@stdlib/assert-is-little-endian@0.2.3':
    dependencies:
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint8': 0.2.3

  '@stdlib/assert-is-number@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/number-ctor': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-object-like@0.2.3':
    dependencies:
      '@stdlib/assert-tools-array-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/assert-is-object@0.2.3':
    dependencies:
      '@stdlib/assert-is-array': 0.2.3

  '@stdlib/assert-is-plain-object@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/utils-get-prototype-of': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-regexp@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-string@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint16array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint32array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint8array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-napi-equal-typedarray-types@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-equal-types@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-is-type@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-equal-types': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-is-typedarray@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-status-ok@0.2.3': {}

  '@stdlib/assert-tools-array-function@0.2.3':
    dependencies:
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/boolean-ctor@0.2.3': {}

  '@stdlib/complex-float32-ctor@0.1.1':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3

  '@stdlib/complex-float32-reim@0.1.4':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1

  '@stdlib/complex-float64-ctor@0.1.2':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3

  '@stdlib/complex-float64-reim@0.1.4':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/constants-float16-eps@0.2.3': {}

  '@stdlib/constants-float16-exponent-bias@0.3.1': {}

  '@stdlib/constants-float16-exponent-mask@0.1.1': {}

  '@stdlib/constants-float16-max@0.2.3': {}

  '@stdlib/constants-float16-num-significand-bits@0.0.2': {}

  '@stdlib/constants-float16-sign-mask@0.1.1': {}

  '@stdlib/constants-float16-significand-mask@0.1.1': {}

  '@stdlib/constants-float16-smallest-normal@0.2.3': {}

  '@stdlib/constants-float32-abs-mask@0.2.3': {}

  '@stdlib/constants-float32-eps@0.2.3':
    dependencies:
      '@stdlib/number-float64-base-to-float32': 0.2.3

  '@stdlib/constants-float32-exponent-bias@0.2.3': {}

  '@stdlib/constants-float32-exponent-mask@0.2.3': {}

  '@stdlib/constants-float32-max@0.2.3': {}

  '@stdlib/constants-float32-ninf@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3

  '@stdlib/constants-float32-num-significand-bits@0.1.1': {}

  '@stdlib/constants-float32-pinf@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3

  '@stdlib/constants-float32-sign-mask@0.2.3': {}

  '@stdlib/constants-float32-significand-mask@0.2.4': {}

  '@stdlib/constants-float32-smallest-normal@0.2.3': {}

  '@stdlib/constants-float64-e@0.2.3': {}

  '@stdlib/constants-float64-eps@0.2.3': {}

  '@stdlib/constants-float64-eulergamma@0.2.3': {}

  '@stdlib/constants-float64-exponent-bias@0.2.3': {}

  '@stdlib/constants-float64-fourth-pi@0.2.3': {}

  '@stdlib/constants-float64-gamma-lanczos-g@0.2.3': {}

  '@stdlib/constants-float64-half-ln-two@0.2.3': {}

  '@stdlib/constants-float64-half-pi@0.2.3': {}

  '@stdlib/constants-float64-high-word-abs-mask@0.2.3': {}

  '@stdlib/constants-float64-high-word-exponent-mask@0.2.3': {}

  '@stdlib/constants-float64-high-word-sign-mask@0.2.1': {}

  '@stdlib/constants-float64-high-word-significand-mask@0.2.3': {}

  '@stdlib/constants-float64-ln-sqrt-two-pi@0.2.3': {}

  '@stdlib/constants-float64-ln-two@0.2.3': {}

  '@stdlib/constants-float64-max-base2-exponent-subnormal@0.2.1': {}

  '@stdlib/constants-float64-max-base2-exponent@0.2.3': {}

  '@stdlib/constants-float64-max-ln@0.2.3': {}

  '@stdlib/constants-float64-max-nth-factorial@0.1.1': {}

  '@stdlib/constants-float64-max-safe-integer@0.2.3': {}

  '@stdlib/constants-float64-max@0.2.3': {}

  '@stdlib/constants-float64-min-base2-exponent-subnormal@0.2.1': {}

  '@stdlib/constants-float64-min-base2-exponent@0.2.3': {}

  '@stdlib/constants-float64-min-ln@0.2.3': {}

  '@stdlib/constants-float64-ninf@0.2.3':
    dependencies:
      '@stdlib/number-ctor': 0.2.3

  '@stdlib/constants-float64-num-high-word-significand-bits@0.1.1': {}

  '@stdlib/constants-float64-pi@0.2.3': {}

  '@stdlib/constants-float64-pinf@0.2.3': {}

  '@stdlib/constants-float64-smallest-normal@0.2.3': {}

  '@stdlib/constants-float64-smallest-subnormal@0.2.3': {}

  '@stdlib/constants-float64-sqrt-eps@0.2.3': {}

  '@stdlib/constants-float64-sqrt-two-pi@0.2.3': {}

  '@stdlib/constants-float64-sqrt-two@0.2.3': {}

  '@stdlib/constants-float64-two-pi@0.2.3': {}

  '@stdlib/constants-int32-max@0.3.1': {}

  '@stdlib/constants-uint16-max@0.2.3': {}

  '@stdlib/constants-uint32-max@0.2.3': {}

  '@stdlib/constants-uint8-max@0.2.3': {}

  '@stdlib/error-tools-fmtprodmsg@0.2.3': {}

  '@stdlib/fs-exists@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/fs-resolve-parent-path@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/fs-exists': 0.2.3
      '@stdlib/process-cwd': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/function-ctor@0.2.3': {}

  '@stdlib/math-base-assert-is-even@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-finite@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-finitef@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-ninf': 0.2.3
      '@stdlib/constants-float32-pinf': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-infinite@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-integer@0.2.7(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-nan@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-nanf@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-negative-zero@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-odd@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-even': 0.2.5(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-positive-zero@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-napi-binary@0.3.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float32-reim': 0.1.4
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/complex-float64-reim': 0.1.4
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-napi-unary@0.2.7(supports-color@7.2.0)':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float32-reim': 0.1.4
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/complex-float64-reim': 0.1.4
      '@stdlib/number-float16-base-to-float64': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-abs@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-absf@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-abs-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-acos@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-fourth-pi': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-asin': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-asin@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-fourth-pi': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-beta@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-e': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-betainc@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-kernel-betainc': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-binomcoef@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-max-safe-integer': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-odd': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gcd': 0.3.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-ceil@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-copysign@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-sign-mask': 0.2.1
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-from-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-cos@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-exponent-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-cos': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-sin': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-rempio2': 0.3.1(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-erfc@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-low-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-erfcinv@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-exp@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-ldexp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-trunc': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-expm1@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-half-ln-two': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float64-base-from-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-factorial@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-max-nth-factorial': 0.1.1
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-floor@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-fmod@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-exponent-mask': 0.2.3
      '@stdlib/constants-float64-high-word-sign-mask': 0.2.1
      '@stdlib/constants-float64-high-word-significand-mask': 0.2.3
      '@stdlib/constants-float64-min-base2-exponent': 0.2.3
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-from-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gamma-delta-ratio@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-e': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-gamma-lanczos-g': 0.2.3
      '@stdlib/constants-float64-max-nth-factorial': 0.1.1
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-factorial': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma-lanczos-sum': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gamma-lanczos-sum-expg-scaled@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gamma-lanczos-sum@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gamma1pm1@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-expm1': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gamma@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-eulergamma': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/constants-float64-sqrt-two-pi': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-negative-zero': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sin': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gammainc@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-smallest-normal': 0.2.3
      '@stdlib/constants-float64-e': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-gamma-lanczos-g': 0.2.3
      '@stdlib/constants-float64-max': 0.2.3
      '@stdlib/constants-float64-max-ln': 0.2.3
      '@stdlib/constants-float64-max-nth-factorial': 0.1.1
      '@stdlib/constants-float64-min-ln': 0.2.3
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/constants-float64-sqrt-eps': 0.2.3
      '@stdlib/constants-float64-sqrt-two-pi': 0.2.3
      '@stdlib/constants-float64-two-pi': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-erfc': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma-lanczos-sum-expg-scaled': 0.2.2(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma1pm1': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gammaln': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1pmx': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-min': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-powm1': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-continued-fraction': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-evalpoly': 0.2.3
      '@stdlib/math-base-tools-sum-series': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-bool': 0.1.1(supports-color@7.2.0)
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-double': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gammaincinv@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-max': 0.2.3
      '@stdlib/constants-float32-smallest-normal': 0.2.3
      '@stdlib/constants-float64-ln-sqrt-two-pi': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/constants-float64-sqrt-two-pi': 0.2.3
      '@stdlib/constants-float64-two-pi': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-erfcinv': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gammainc': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gammaln': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-min': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-evalpoly': 0.2.3
      debug: 2.6.9(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gammaln@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-sinpi': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-trunc': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-gcd@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/constants-int32-max': 0.3.1
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-fmod': 0.1.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-kernel-betainc@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-e': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-gamma-lanczos-g': 0.2.3
      '@stdlib/constants-float64-half-pi': 0.2.3
      '@stdlib/constants-float64-max': 0.2.3
      '@stdlib/constants-float64-max-ln': 0.2.3
      '@stdlib/constants-float64-min-ln': 0.2.3
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/constants-float64-smallest-normal': 0.2.3
      '@stdlib/constants-int32-max': 0.3.1
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-asin': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-beta': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-binomcoef': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-expm1': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-factorial': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma-delta-ratio': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma-lanczos-sum-expg-scaled': 0.2.2(supports-color@7.2.0)
      '@stdlib/math-base-special-gammainc': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gammaln': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-maxabs': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-min': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-minabs': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-continued-fraction': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-sum-series': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-kernel-betaincinv@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-half-pi': 0.2.3
      '@stdlib/constants-float64-max': 0.2.3
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/constants-float64-smallest-normal': 0.2.3
      '@stdlib/constants-float64-smallest-subnormal': 0.2.3
      '@stdlib/constants-float64-sqrt-two': 0.2.3
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-acos': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-asin': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-beta': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-betainc': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-cos': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-erfcinv': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-exp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-expm1': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-gamma-delta-ratio': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-gammaincinv': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-betainc': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-ldexp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-min': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-round': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-signum': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-sin': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-tools-evalpoly': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-kernel-cos@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-kernel-sin@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-ldexp@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-max-base2-exponent': 0.2.3
      '@stdlib/constants-float64-max-base2-exponent-subnormal': 0.2.1
      '@stdlib/constants-float64-min-base2-exponent-subnormal': 0.2.1
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-copysign': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-exponent': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-from-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-normalize': 0.2.4(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-ln@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-log1p@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-log1pmx@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-log1p': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-tools-sum-series': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-max@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-positive-zero': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-maxabs@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-min@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-negative-zero': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-minabs@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-min': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-pow@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-significand-mask': 0.2.3
      '@stdlib/constants-float64-ln-two': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-num-high-word-significand-bits': 0.1.1
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-odd': 0.3.2(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-copysign': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-ldexp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-set-low-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-uint32-base-to-int32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-powm1@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-expm1': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-fmod': 0.1.1(supports-color@7.2.0)
      '@stdlib/math-base-special-ln': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-trunc': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-rempio2@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-zeros': 0.2.3
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-exponent-mask': 0.2.3
      '@stdlib/constants-float64-high-word-significand-mask': 0.2.3
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-ldexp': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-special-round': 0.3.1(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-argv-float64array': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-double': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/number-float64-base-from-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-low-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-round@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-negative-zero': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-signum@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-sin@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/constants-float64-high-word-exponent-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-cos': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-sin': 0.2.4(supports-color@7.2.0)
      '@stdlib/math-base-special-rempio2': 0.3.1(supports-color@7.2.0)
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-sinpi@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-pi': 0.2.3
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-copysign': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-cos': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-fmod': 0.1.1(supports-color@7.2.0)
      '@stdlib/math-base-special-sin': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-sqrt@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-trunc@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-ceil': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-tools-continued-fraction@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-generator-support': 0.2.3
      '@stdlib/constants-float32-smallest-normal': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-tools-evalpoly@0.2.3':
    dependencies:
      '@stdlib/function-ctor': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/math-base-tools-sum-series@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-generator-support': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-bool@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-double@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-float64array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-equal-typedarray-types': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-is-typedarray': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-float@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-int32@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv@0.2.3':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3

  '@stdlib/napi-create-double@0.0.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-create-int32@0.0.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-int32': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-export@0.3.1': {}

  '@stdlib/number-ctor@0.2.3': {}

  '@stdlib/number-float16-base-to-float32@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-exponent-bias': 0.3.1
      '@stdlib/constants-float16-exponent-mask': 0.1.1
      '@stdlib/constants-float16-num-significand-bits': 0.0.2
      '@stdlib/constants-float16-sign-mask': 0.1.1
      '@stdlib/constants-float16-significand-mask': 0.1.1
      '@stdlib/constants-float32-exponent-bias': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/constants-float32-num-significand-bits': 0.1.1
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-float16': 0.1.1(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float16-base-to-float64@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/number-float16-base-to-float32': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float16-ctor@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-to-primitive-symbol-support': 0.1.1
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-to-primitive': 0.1.2
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-exponent@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-exponent-bias': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/number-float32-base-to-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-to-float16@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-eps': 0.2.3
      '@stdlib/constants-float16-max': 0.2.3
      '@stdlib/constants-float16-smallest-normal': 0.2.3
      '@stdlib/constants-float32-eps': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/constants-float32-num-significand-bits': 0.1.1
      '@stdlib/constants-float32-pinf': 0.2.3
      '@stdlib/constants-float32-sign-mask': 0.2.3
      '@stdlib/constants-float32-significand-mask': 0.2.4
      '@stdlib/math-base-assert-is-finitef': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nanf': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-absf': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-exponent': 0.2.4(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-to-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-exponent@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-exponent-bias': 0.2.3
      '@stdlib/constants-float64-high-word-exponent-mask': 0.2.3
      '@stdlib/number-float64-base-get-high-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-from-words@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-get-high-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-get-low-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-normalize@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-smallest-normal': 0.2.3
      '@stdlib/math-base-assert-is-infinite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-set-high-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-set-low-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-to-float16@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-eps': 0.2.3
      '@stdlib/constants-float16-max': 0.2.3
      '@stdlib/constants-float16-smallest-normal': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-finite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-float16': 0.1.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-to-float32@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3

  '@stdlib/number-float64-base-to-words@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/os-byte-order': 0.2.3
      '@stdlib/os-float-word-order': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-uint32-base-to-int32@0.2.3': {}

  '@stdlib/object-ctor@0.2.2': {}

  '@stdlib/os-byte-order@0.2.3':
    dependencies:
      '@stdlib/assert-is-big-endian': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3

  '@stdlib/os-float-word-order@0.2.3':
    dependencies:
      '@stdlib/os-byte-order': 0.2.3

  '@stdlib/process-cwd@0.2.3': {}

  '@stdlib/regexp-extended-length-path@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/regexp-function-name@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/stats-base-dists-t-cdf@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-betainc': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-pow': 0.3.1(supports-color@7.2.0)
      '@stdlib/utils-constant-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/stats-base-dists-t-quantile@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-kernel-betaincinv': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-signum': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-sqrt': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-constant-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/string-base-format-interpolate@0.2.4': {}

  '@stdlib/string-base-format-tokenize@0.2.4': {}

  '@stdlib/string-base-lowercase@0.4.1': {}

  '@stdlib/string-base-replace@0.2.3': {}

  '@stdlib/string-format@0.2.3':
    dependencies:
      '@stdlib/string-base-format-interpolate': 0.2.4
      '@stdlib/string-base-format-tokenize': 0.2.4

  '@stdlib/string-replace@0.2.3':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-regexp': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-base-replace': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-escape-regexp-string': 0.2.3

  '@stdlib/symbol-ctor@0.2.3': {}

  '@stdlib/symbol-to-primitive@0.1.2':
    dependencies:
      '@stdlib/assert-has-to-primitive-symbol-support': 0.1.1
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/types@0.4.3': {}

  '@stdlib/utils-constant-function@0.2.3': {}

  '@stdlib/utils-constructor-name@0.2.3':
    dependencies:
      '@stdlib/assert-is-buffer': 0.2.3
      '@stdlib/regexp-function-name': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/utils-convert-path@0.2.3':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/regexp-extended-length-path': 0.2.3
      '@stdlib/string-base-lowercase': 0.4.1
      '@stdlib/string-format': 0.2.3
      '@stdlib/string-replace': 0.2.3

  '@stdlib/utils-define-nonenumerable-read-only-property@0.2.3':
    dependencies:
      '@stdlib/types': 0.4.3
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-property@0.2.5':
    dependencies:
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-define-read-only-property@0.2.3':
    dependencies:
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-escape-regexp-string@0.2.3':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-eval@0.2.3': {}

  '@stdlib/utils-get-prototype-of@0.2.3':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/object-ctor': 0.2.2
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/utils-global@0.2.3':
    dependencies:
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-library-manifest@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/fs-resolve-parent-path': 0.2.3
      '@stdlib/utils-convert-path': 0.2.3
      debug: 2.6.9(supports-color@7.2.0)
      resolve: 1.22.14
    transitivePeerDependencies:
      - supports-color

  '@stdlib/utils-native-class@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/utils-type-of@0.2.3':
    dependencies:
      '@stdlib/utils-constructor-name': 0.2.3
      '@stdlib/utils-global': 0.2.3

  '@turbo/darwin-64@2.11.19':
    optional: true

  '@turbo/darwin-arm64@2.11.19':
    optional: true

  '@turbo/linux-64@2.11.19':
    optional: true

  '@turbo/linux-arm64@2.11.19':
    optional: true

  '@turbo/windows-64@2.11.19':
    optional: true

  '@turbo/windows-arm64@2.11.19':
    optional: true

  '@types/chai@5.2.3':
    dependencies:
      '@types/deep-eql': 4.0.2
      assertion-error: 2.0.1

  '@types/deep-eql@4.0.2': {}

  '@types/estree@1.0.11': {}

  '@types/node@26.6.13':
    dependencies:
      undici-types: 8.9.0

  '@types/papaparse@5.5.3':
    dependencies:
      '@types/node': 26.6.13

  '@types/proper-lockfile@4.1.4':
    dependencies:
      '@types/retry': 0.12.5

  '@types/retry@0.12.5': {}

  '@typescript/typescript-aix-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-android-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-x64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm@7.1.2':
    optional: true

  '@typescript/typescript-linux-loong64@7.1.2':
    optional: true

  '@typescript/typescript-linux-mips64el@7.1.2':
    optional: true

  '@typescript/typescript-linux-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-linux-riscv64@7.1.2':
    optional: true

  '@typescript/typescript-linux-s390x@7.1.2':
    optional: true

  '@typescript/typescript-linux-x64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-sunos-x64@7.1.2':
    optional: true

  '@typescript/typescript-win32-arm64@7.1.2':
    optional: true

  '@typescript/typescript-win32-x64@7.1.2':
    optional: true

  '@vitest/mocker@5.1.2(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1))':
    dependencies:
      '@jridgewell/trace-mapping': 0.3.31
      '@vitest/spy': 5.1.2
      estree-walker: 3.0.3
      magic-string: 1.5.4
    optionalDependencies:
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1)

  '@vitest/spy@5.1.2': {}

  '@yuku-toolchain/darwin-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/darwin-x64@0.30.2':
    optional: true

  '@yuku-toolchain/linux-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/linux-x64@0.30.2':
    optional: true

  '@yuku-toolchain/win32-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/win32-x64@0.30.2':
    optional: true

  acorn-jsx-walk@2.0.0: {}

  acorn-jsx@5.3.2(acorn@8.19.0):
    dependencies:
      acorn: 8.19.0

  acorn-loose@8.5.2:
    dependencies:
      acorn: 8.19.0

  acorn-walk@8.3.5:
    dependencies:
      acorn: 8.19.0

  acorn@8.19.0: {}

  acorn@8.19.2: {}

  adm-zip@0.6.1: {}

  ansi-regex@6.6.0: {}

  ansi-styles@4.3.0:
    dependencies:
      color-convert: 2.0.1

  any-promise@1.3.0: {}

  assertion-error@2.0.1: {}

  binary-search-bounds@2.0.5: {}

  boolbase@2.0.0: {}

  bundle-require@5.1.0(esbuild@0.28.2):
    dependencies:
      esbuild: 0.28.2
      load-tsconfig: 0.2.5

  cac@7.1.1: {}

  chai@6.3.0: {}

  chalk@4.1.2:
    dependencies:
      ansi-styles: 4.3.0
      supports-color: 7.2.0

  chokidar@5.0.0:
    dependencies:
      readdirp: 5.1.1

  color-convert@2.0.1:
    dependencies:
      color-name: 1.1.4

  color-name@1.1.4: {}

  commander@15.1.0: {}

  commander@4.1.1: {}

  commander@7.2.0: {}

  confbox@0.1.8: {}

  consola@3.4.2: {}

  css-select@7.0.0:
    dependencies:
      boolbase: 2.0.0
      css-what: 8.1.0
      domhandler: 6.0.2
      domutils: 4.3.0
      nth-check: 3.0.2

  css-what@8.1.0: {}

  cssomnom@0.1.13: {}

  csv-stringify@6.9.0: {}

  d3-array@3.2.5:
    dependencies:
      internmap: 2.0.3

  d3-axis@3.0.1: {}

  d3-brush@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-transition: 3.0.2(d3-selection@3.0.1)

  d3-chord@3.0.2:
    dependencies:
      d3-path: 3.1.1

  d3-color@3.1.1: {}

  d3-contour@4.0.3:
    dependencies:
      d3-array: 3.2.5

  d3-delaunay@6.0.6:
    dependencies:
      delaunator: 5.1.0

  d3-dispatch@3.0.2: {}

  d3-drag@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-selection: 3.0.1

  d3-dsv@3.0.2:
    dependencies:
      commander: 7.2.0
      iconv-lite: 0.6.3
      rw: 1.3.3

  d3-ease@3.0.2: {}

  d3-fetch@3.0.2:
    dependencies:
      d3-dsv: 3.0.2

  d3-force@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-quadtree: 3.0.2
      d3-timer: 3.0.2

  d3-format@3.1.3: {}

  d3-geo@3.1.2:
    dependencies:
      d3-array: 3.2.5

  d3-hierarchy@3.1.3: {}

  d3-interpolate@3.0.2:
    dependencies:
      d3-color: 3.1.1

  d3-path@3.1.1: {}

  d3-polygon@3.0.2: {}

  d3-quadtree@3.0.2: {}

  d3-random@3.0.2: {}

  d3-scale-chromatic@3.1.1:
    dependencies:
      d3-color: 3.1.1
      d3-interpolate: 3.0.2
      d3-scale: 4.0.3

  d3-scale@4.0.3:
    dependencies:
      d3-array: 3.2.5
      d3-format: 3.1.3
      d3-interpolate: 3.0.2
      d3-time: 3.1.1
      d3-time-format: 4.1.1

  d3-selection@3.0.1: {}

  d3-shape@3.2.1:
    dependencies:
      d3-path: 3.1.1

  d3-time-format@4.1.1:
    dependencies:
      d3-time: 3.1.1

  d3-time@3.1.1:
    dependencies:
      d3-array: 3.2.5

  d3-timer@3.0.2: {}

  d3-transition@3.0.2(d3-selection@3.0.1):
    dependencies:
      d3-color: 3.1.1
      d3-dispatch: 3.0.2
      d3-ease: 3.0.2
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-timer: 3.0.2

  d3-zoom@3.0.1:
    dependencies:
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-interpolate: 3.0.2
      d3-selection: 3.0.1
      d3-transition: 3.0.2(d3-selection@3.0.1)

  d3@7.9.2:
    dependencies:
      d3-array: 3.2.5
      d3-axis: 3.0.1
      d3-brush: 3.0.1
      d3-chord: 3.0.2
      d3-color: 3.1.1
      d3-contour: 4.0.3
      d3-delaunay: 6.0.6
      d3-dispatch: 3.0.2
      d3-drag: 3.0.1
      d3-dsv: 3.0.2
      d3-ease: 3.0.2
      d3-fetch: 3.0.2
      d3-force: 3.0.1
      d3-format: 3.1.3
      d3-geo: 3.1.2
      d3-hierarchy: 3.1.3
      d3-interpolate: 3.0.2
      d3-path: 3.1.1
      d3-polygon: 3.0.2
      d3-quadtree: 3.0.2
      d3-random: 3.0.2
      d3-scale: 4.0.3
      d3-scale-chromatic: 3.1.1
      d3-selection: 3.0.1
      d3-shape: 3.2.1
      d3-time: 3.1.1
      d3-time-format: 4.1.1
      d3-timer: 3.0.2
      d3-transition: 3.0.2(d3-selection@3.0.1)
      d3-zoom: 3.0.1

  debug@2.6.9(supports-color@7.2.0):
    dependencies:
      ms: 2.0.0
    optionalDependencies:
      supports-color: 7.2.0

  define-data-property@1.1.4:
    dependencies:
      es-define-property: 1.0.3
      es-errors: 1.3.0
      gopd: 1.2.0

  define-properties@1.2.1:
    dependencies:
      define-data-property: 1.1.4
      has-property-descriptors: 1.0.2
      object-keys: 1.1.1

  delaunator@5.1.0:
    dependencies:
      robust-predicates: 3.0.3

  dependency-cruiser@18.9.1:
    dependencies:
      acorn: 8.19.0
      acorn-jsx: 5.3.2(acorn@8.19.0)
      acorn-jsx-walk: 2.0.0
      acorn-loose: 8.5.2
      acorn-walk: 8.3.5
      commander: 15.1.0
      enhanced-resolve: 5.27.2
      ignore: 7.0.17
      interpret: 3.1.1
      is-installed-globally: 1.0.1
      json5: 2.2.3
      picomatch: 4.0.7
      prompts: 2.4.2
      rechoir: 0.8.0
      safe-regex: 2.1.1
      semver: 7.8.6
      tsconfig-paths-webpack-plugin: 4.2.0
      watskeburt: 6.0.0

  detect-libc@2.1.2: {}

  dom-serializer@2.0.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      entities: 4.5.0

  dom-serializer@3.2.0:
    dependencies:
      domelementtype: 3.0.0
      domhandler: 6.0.2
      entities: 9.0.1

  domelementtype@2.3.0: {}

  domelementtype@3.0.0: {}

  domhandler@5.0.3:
    dependencies:
      domelementtype: 2.3.0

  domhandler@6.0.2:
    dependencies:
      domelementtype: 3.0.0

  domutils@3.2.2:
    dependencies:
      dom-serializer: 2.0.0
      domelementtype: 2.3.0
      domhandler: 5.0.3

  domutils@4.3.0:
    dependencies:
      dom-serializer: 3.2.0
      domelementtype: 3.0.0
      domhandler: 6.0.2

  enhanced-resolve@5.27.2:
    dependencies:
      graceful-fs: 4.2.12
      tapable: 2.3.6

  entities@4.5.0: {}

  entities@7.0.1: {}

  entities@9.0.1: {}

  es-define-property@1.0.3: {}

  es-errors@1.3.0: {}

  es-module-lexer@2.3.2: {}

  esbuild@0.28.2:
    optionalDependencies:
      '@esbuild/aix-ppc64': 0.28.2
      '@esbuild/android-arm': 0.28.2
      '@esbuild/android-arm64': 0.28.2
      '@esbuild/android-x64': 0.28.2
      '@esbuild/darwin-arm64': 0.28.2
      '@esbuild/darwin-x64': 0.28.2
      '@esbuild/freebsd-arm64': 0.28.2
      '@esbuild/freebsd-x64': 0.28.2
      '@esbuild/linux-arm': 0.28.2
      '@esbuild/linux-arm64': 0.28.2
      '@esbuild/linux-ia32': 0.28.2
      '@esbuild/linux-loong64': 0.28.2
      '@esbuild/linux-mips64el': 0.28.2
      '@esbuild/linux-ppc64': 0.28.2
      '@esbuild/linux-riscv64': 0.28.2
      '@esbuild/linux-s390x': 0.28.2
      '@esbuild/linux-x64': 0.28.2
      '@esbuild/netbsd-arm64': 0.28.2
      '@esbuild/netbsd-x64': 0.28.2
      '@esbuild/openbsd-arm64': 0.28.2
      '@esbuild/openbsd-x64': 0.28.2
      '@esbuild/openharmony-arm64': 0.28.2
      '@esbuild/sunos-x64': 0.28.2
      '@esbuild/win32-arm64': 0.28.2
      '@esbuild/win32-ia32': 0.28.2
      '@esbuild/win32-x64': 0.28.2

  escape-string-regexp@4.0.0: {}

  estree-walker@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  expect-type@1.5.0: {}

  fast-check@5.0.1:
    dependencies:
      pure-rand: 8.4.2

  fast-string-truncated-width@3.0.3: {}

  fast-string-width@3.0.2:
    dependencies:
      fast-string-truncated-width: 3.0.3

  fast-wrap-ansi@0.2.4:
    dependencies:
      fast-string-width: 3.0.2

  fdir@6.5.0(picomatch@4.0.7):
    optionalDependencies:
      picomatch: 4.0.7

  fix-dts-default-cjs-exports@1.0.1:
    dependencies:
      magic-string: 0.30.21
      mlly: 1.8.2
      rollup: 4.71.1

  fsevents@2.3.3:
    optional: true

  function-bind@1.1.2: {}

  get-east-asian-width@1.7.0: {}

  get-tsconfig@5.0.0-beta.7:
    dependencies:
      resolve-pkg-maps: 1.0.0

  global-agent@4.1.11:
    dependencies:
      globalthis: 1.0.4
      matcher: 4.0.0
      semver: 7.8.6
      serialize-error: 8.1.0

  global-directory@4.0.1:
    dependencies:
      ini: 4.1.1

  globalthis@1.0.4:
    dependencies:
      define-properties: 1.2.1
      gopd: 1.2.0

  gopd@1.2.0: {}

  graceful-fs@4.2.12: {}

  has-flag@4.0.0: {}

  has-property-descriptors@1.0.2:
    dependencies:
      es-define-property: 1.0.3

  hasown@2.0.4:
    dependencies:
      function-bind: 1.1.2

  html-escaper@3.0.3: {}

  htmlparser2@10.1.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      domutils: 3.2.2
      entities: 7.0.1

  human-id@4.2.2: {}

  hyparquet@1.35.6: {}

  iconv-lite@0.6.3:
    dependencies:
      safer-buffer: 2.1.2

  ignore@7.0.17: {}

  import-meta-resolve@4.2.0: {}

  ini@4.1.1: {}

  internmap@2.0.3: {}

  interpret@3.1.1: {}

  interval-tree-1d@1.0.4:
    dependencies:
      binary-search-bounds: 2.0.5

  is-core-module@2.19.0:
    dependencies:
      hasown: 2.0.4

  is-installed-globally@1.0.1:
    dependencies:
      global-directory: 4.0.1
      is-path-inside: 4.0.0

  is-path-inside@4.0.0: {}

  isoformat@0.2.1: {}

  jiti@2.7.0: {}

  jju@1.4.0: {}

  joycon@3.1.1: {}

  json5@2.2.3: {}

  jsonc-parser@3.3.1: {}

  kleur@3.0.3: {}

  koffi@3.5.1:
    optionalDependencies:
      '@koromix/koffi-android-arm64': 3.5.1
      '@koromix/koffi-android-x64': 3.5.1
      '@koromix/koffi-darwin-arm64': 3.5.1
      '@koromix/koffi-darwin-x64': 3.5.1
      '@koromix/koffi-freebsd-arm64': 3.5.1
      '@koromix/koffi-freebsd-ia32': 3.5.1
      '@koromix/koffi-freebsd-x64': 3.5.1
      '@koromix/koffi-linux-arm': 3.5.1
      '@koromix/koffi-linux-arm64': 3.5.1
      '@koromix/koffi-linux-ia32': 3.5.1
      '@koromix/koffi-linux-loong64': 3.5.1
      '@koromix/koffi-linux-ppc64': 3.5.1
      '@koromix/koffi-linux-riscv64': 3.5.1
      '@koromix/koffi-linux-x64': 3.5.1
      '@koromix/koffi-openbsd-arm64': 3.5.1
      '@koromix/koffi-openbsd-ia32': 3.5.1
      '@koromix/koffi-openbsd-x64': 3.5.1
      '@koromix/koffi-win32-arm64': 3.5.1
      '@koromix/koffi-win32-ia32': 3.5.1
      '@koromix/koffi-win32-x64': 3.5.1

  launch-editor@2.14.2:
    dependencies:
      picocolors: 1.1.1
      shell-quote: 1.12.1

  lightningcss-android-arm64@1.33.0:
    optional: true

  lightningcss-darwin-arm64@1.33.0:
    optional: true

  lightningcss-darwin-x64@1.33.0:
    optional: true

  lightningcss-freebsd-x64@1.33.0:
    optional: true

  lightningcss-linux-arm-gnueabihf@1.33.0:
    optional: true

  lightningcss-linux-arm64-gnu@1.33.0:
    optional: true

  lightningcss-linux-arm64-musl@1.33.0:
    optional: true

  lightningcss-linux-x64-gnu@1.33.0:
    optional: true

  lightningcss-linux-x64-musl@1.33.0:
    optional: true

  lightningcss-win32-arm64-msvc@1.33.0:
    optional: true

  lightningcss-win32-x64-msvc@1.33.0:
    optional: true

  lightningcss@1.33.0:
    dependencies:
      detect-libc: 2.1.2
    optionalDependencies:
      lightningcss-android-arm64: 1.33.0
      lightningcss-darwin-arm64: 1.33.0
      lightningcss-darwin-x64: 1.33.0
      lightningcss-freebsd-x64: 1.33.0
      lightningcss-linux-arm-gnueabihf: 1.33.0
      lightningcss-linux-arm64-gnu: 1.33.0
      lightningcss-linux-arm64-musl: 1.33.0
      lightningcss-linux-x64-gnu: 1.33.0
      lightningcss-linux-x64-musl: 1.33.0
      lightningcss-win32-arm64-msvc: 1.33.0
      lightningcss-win32-x64-msvc: 1.33.0

  lilconfig@3.1.5: {}

  lines-and-columns@1.2.4: {}

  linkedom@0.18.15:
    dependencies:
      css-select: 7.0.0
      cssomnom: 0.1.13
      html-escaper: 3.0.3
      htmlparser2: 10.1.0
      uhyphen: 0.2.0

  load-tsconfig@0.2.5: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  magic-string@1.5.4:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  matcher@4.0.0:
    dependencies:
      escape-string-regexp: 4.0.0

  minimist@1.2.8: {}

  mlly@1.8.2:
    dependencies:
      acorn: 8.19.2
      pathe: 2.0.3
      pkg-types: 1.3.1
      ufo: 1.6.4

  ms@2.0.0: {}

  mz@2.7.0:
    dependencies:
      any-promise: 1.3.0
      object-assign: 4.1.1
      thenify-all: 1.6.0

  nanoid@3.3.20: {}

  napi-windows-process-start-time@0.1.0:
    optional: true

  nth-check@3.0.2:
    dependencies:
      boolbase: 2.0.0

  object-assign@4.1.1: {}

  object-keys@1.1.1: {}

  obug@3.0.0: {}

  onnx-buf@1.20.0-1:
    dependencies:
      '@bufbuild/protobuf': 2.17.0

  onnxruntime-common@1.31.1: {}

  onnxruntime-node@1.31.1:
    dependencies:
      adm-zip: 0.6.1
      global-agent: 4.1.11
      onnxruntime-common: 1.31.1

  package-manager-detector@1.11.0: {}

  papaparse@5.7.2: {}

  path-parse@1.0.7: {}

  pathe@2.0.3: {}

  picocolors@1.1.1: {}

  picomatch@4.0.7: {}

  pirates@4.0.7: {}

  pkg-types@1.3.1:
    dependencies:
      confbox: 0.1.8
      mlly: 1.8.2
      pathe: 2.0.3

  playwright-core@1.66.1: {}

  postcss-load-config@6.0.1(jiti@2.7.0)(postcss@8.5.35)(yaml@2.9.1):
    dependencies:
      lilconfig: 3.1.5
    optionalDependencies:
      jiti: 2.7.0
      postcss: 8.5.35
      yaml: 2.9.1

  postcss@8.5.35:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  prompts@2.4.2:
    dependencies:
      kleur: 3.0.3
      sisteransi: 1.0.5

  proper-lockfile@4.1.2:
    dependencies:
      graceful-fs: 4.2.12
      retry: 0.12.0
      signal-exit: 3.0.7

  pure-rand@8.4.2: {}

  readdirp@5.1.1: {}

  rechoir@0.8.0:
    dependencies:
      resolve: 1.22.14

  regexp-tree@0.1.27: {}

  resolve-from@5.0.0: {}

  resolve-pkg-maps@1.0.0: {}

  resolve@1.22.14:
    dependencies:
      es-errors: 1.3.0
      is-core-module: 2.19.0
      path-parse: 1.0.7
      supports-preserve-symlinks-flag: 1.0.0

  retry@0.12.0: {}

  robust-predicates@3.0.3: {}

  rolldown-plugin-dts@0.31.3(rolldown@1.6.0)(typescript@7.1.2):
    dependencies:
      get-tsconfig: 5.0.0-beta.7
      obug: 3.0.0
      rolldown: 1.6.0
      yuku: 0.30.2
    optionalDependencies:
      typescript: 7.1.2
    transitivePeerDependencies:
      - '@yuku-toolchain/wasm'

  rolldown@1.6.0:
    dependencies:
      '@oxc-project/types': 0.164.0
      '@rolldown/pluginutils': 1.1.2
    optionalDependencies:
      '@rolldown/binding-android-arm-eabi': 1.6.0
      '@rolldown/binding-android-arm64': 1.6.0
      '@rolldown/binding-darwin-arm64': 1.6.0
      '@rolldown/binding-darwin-x64': 1.6.0
      '@rolldown/binding-freebsd-x64': 1.6.0
      '@rolldown/binding-linux-arm-gnueabihf': 1.6.0
      '@rolldown/binding-linux-arm64-gnu': 1.6.0
      '@rolldown/binding-linux-arm64-musl': 1.6.0
      '@rolldown/binding-linux-ppc64-gnu': 1.6.0
      '@rolldown/binding-linux-s390x-gnu': 1.6.0
      '@rolldown/binding-linux-x64-gnu': 1.6.0
      '@rolldown/binding-linux-x64-musl': 1.6.0
      '@rolldown/binding-openharmony-arm64': 1.6.0
      '@rolldown/binding-wasm32-wasi': 1.6.0
      '@rolldown/binding-win32-arm64-msvc': 1.6.0
      '@rolldown/binding-win32-x64-msvc': 1.6.0

  rollup@4.71.1:
    dependencies:
      '@types/estree': 1.0.11
    optionalDependencies:
      '@rollup/rollup-android-arm-eabi': 4.71.1
      '@rollup/rollup-android-arm64': 4.71.1
      '@rollup/rollup-android-x64': 4.71.1
      '@rollup/rollup-darwin-arm64': 4.71.1
      '@rollup/rollup-darwin-x64': 4.71.1
      '@rollup/rollup-freebsd-arm64': 4.71.1
      '@rollup/rollup-freebsd-x64': 4.71.1
      '@rollup/rollup-linux-arm-gnueabihf': 4.71.1
      '@rollup/rollup-linux-arm-musleabihf': 4.71.1
      '@rollup/rollup-linux-arm64-gnu': 4.71.1
      '@rollup/rollup-linux-arm64-musl': 4.71.1
      '@rollup/rollup-linux-loong64-gnu': 4.71.1
      '@rollup/rollup-linux-loong64-musl': 4.71.1
      '@rollup/rollup-linux-ppc64-gnu': 4.71.1
      '@rollup/rollup-linux-ppc64-musl': 4.71.1
      '@rollup/rollup-linux-riscv64-gnu': 4.71.1
      '@rollup/rollup-linux-riscv64-musl': 4.71.1
      '@rollup/rollup-linux-s390x-gnu': 4.71.1
      '@rollup/rollup-linux-x64-gnu': 4.71.1
      '@rollup/rollup-linux-x64-musl': 4.71.1
      '@rollup/rollup-openbsd-x64': 4.71.1
      '@rollup/rollup-openharmony-arm64': 4.71.1
      '@rollup/rollup-win32-arm64-msvc': 4.71.1
      '@rollup/rollup-win32-ia32-msvc': 4.71.1
      '@rollup/rollup-win32-x64-gnu': 4.71.1
      '@rollup/rollup-win32-x64-msvc': 4.71.1
      fsevents: 2.3.3

  rw@1.3.3: {}

  safe-regex@2.1.1:
    dependencies:
      regexp-tree: 0.1.27

  safer-buffer@2.1.2: {}

  semver@7.8.6: {}

  serialize-error@8.1.0:
    dependencies:
      type-fest: 0.20.2

  shell-quote@1.12.1: {}

  shlex@3.0.1: {}

  signal-exit@3.0.7: {}

  sisteransi@1.0.5: {}

  sisteransi@2.0.1: {}

  source-map-js@1.3.0: {}

  std-env@4.3.0: {}

  string-width@9.0.0:
    dependencies:
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  strip-ansi@7.2.0:
    dependencies:
      ansi-regex: 6.6.0

  strip-bom@3.0.0: {}

  sucrase@3.35.1:
    dependencies:
      '@jridgewell/gen-mapping': 0.3.13
      commander: 4.1.1
      lines-and-columns: 1.2.4
      mz: 2.7.0
      pirates: 4.0.7
      tinyglobby: 0.2.17
      ts-interface-checker: 0.1.13

  supports-color@7.2.0:
    dependencies:
      has-flag: 4.0.0

  supports-preserve-symlinks-flag@1.0.0: {}

  tapable@2.3.6: {}

  thenify-all@1.6.0:
    dependencies:
      thenify: 3.3.1

  thenify@3.3.1:
    dependencies:
      any-promise: 1.3.0

  tinybench@6.2.7: {}

  tinyexec@1.6.0: {}

  tinyglobby@0.2.17:
    dependencies:
      fdir: 6.5.0(picomatch@4.0.7)
      picomatch: 4.0.7

  tokenizers@0.23.2: {}

  tree-kill@1.2.2: {}

  ts-interface-checker@0.1.13: {}

  tsconfig-paths-webpack-plugin@4.2.0:
    dependencies:
      chalk: 4.1.2
      enhanced-resolve: 5.27.2
      tapable: 2.3.6
      tsconfig-paths: 4.2.0

  tsconfig-paths@4.2.0:
    dependencies:
      json5: 2.2.3
      minimist: 1.2.8
      strip-bom: 3.0.0

  tsup@9.0.0(jiti@2.7.0)(postcss@8.5.35)(typescript@7.1.2)(yaml@2.9.1):
    dependencies:
      bundle-require: 5.1.0(esbuild@0.28.2)
      cac: 7.1.1
      chokidar: 5.0.0
      consola: 3.4.2
      esbuild: 0.28.2
      fix-dts-default-cjs-exports: 1.0.1
      joycon: 3.1.1
      obug: 3.0.0
      picocolors: 1.1.1
      postcss-load-config: 6.0.1(jiti@2.7.0)(postcss@8.5.35)(yaml@2.9.1)
      resolve-from: 5.0.0
      rollup: 4.71.1
      source-map-js: 1.3.0
      sucrase: 3.35.1
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      tree-kill: 1.2.2
    optionalDependencies:
      postcss: 8.5.35
      typescript: 7.1.2
    transitivePeerDependencies:
      - jiti
      - tsx
      - yaml

  turbo@2.11.19:
    optionalDependencies:
      '@turbo/darwin-64': 2.11.19
      '@turbo/darwin-arm64': 2.11.19
      '@turbo/linux-64': 2.11.19
      '@turbo/linux-arm64': 2.11.19
      '@turbo/windows-64': 2.11.19
      '@turbo/windows-arm64': 2.11.19

  type-fest@0.20.2: {}

  typescript@7.1.2:
    optionalDependencies:
      '@typescript/typescript-aix-ppc64': 7.1.2
      '@typescript/typescript-android-arm64': 7.1.2
      '@typescript/typescript-darwin-arm64': 7.1.2
      '@typescript/typescript-darwin-x64': 7.1.2
      '@typescript/typescript-freebsd-arm64': 7.1.2
      '@typescript/typescript-freebsd-x64': 7.1.2
      '@typescript/typescript-linux-arm': 7.1.2
      '@typescript/typescript-linux-arm64': 7.1.2
      '@typescript/typescript-linux-loong64': 7.1.2
      '@typescript/typescript-linux-mips64el': 7.1.2
      '@typescript/typescript-linux-ppc64': 7.1.2
      '@typescript/typescript-linux-riscv64': 7.1.2
      '@typescript/typescript-linux-s390x': 7.1.2
      '@typescript/typescript-linux-x64': 7.1.2
      '@typescript/typescript-netbsd-arm64': 7.1.2
      '@typescript/typescript-netbsd-x64': 7.1.2
      '@typescript/typescript-openbsd-arm64': 7.1.2
      '@typescript/typescript-openbsd-x64': 7.1.2
      '@typescript/typescript-sunos-x64': 7.1.2
      '@typescript/typescript-win32-arm64': 7.1.2
      '@typescript/typescript-win32-x64': 7.1.2

  ufo@1.6.4: {}

  uhyphen@0.2.0: {}

  undici-types@8.9.0: {}

  undici@8.14.1: {}

  vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1):
    dependencies:
      lightningcss: 1.33.0
      picomatch: 4.0.7
      postcss: 8.5.35
      rolldown: 1.6.0
      tinyglobby: 0.2.17
    optionalDependencies:
      '@types/node': 26.6.13
      esbuild: 0.28.2
      fsevents: 2.3.3
      jiti: 2.7.0
      napi-windows-process-start-time: 0.1.0
      yaml: 2.9.1

  vitest@5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1)):
    dependencies:
      '@types/chai': 5.2.3
      '@vitest/mocker': 5.1.2(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1))
      chai: 6.3.0
      es-module-lexer: 2.3.2
      expect-type: 1.5.0
      magic-string: 1.5.4
      obug: 3.0.0
      picomatch: 4.0.7
      std-env: 4.3.0
      tinybench: 6.2.7
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(yaml@2.9.1)
      why-is-node-running: 3.2.1
    optionalDependencies:
      '@types/node': 26.6.13
    transitivePeerDependencies:
      - msw

  watskeburt@6.0.0: {}

  why-is-node-running@3.2.1: {}

  yaml@2.9.1: {}

  yuku@0.30.2:
    optionalDependencies:
      '@yuku-toolchain/darwin-arm64': 0.30.2
      '@yuku-toolchain/darwin-x64': 0.30.2
      '@yuku-toolchain/linux-arm64': 0.30.2
      '@yuku-toolchain/linux-x64': 0.30.2
      '@yuku-toolchain/win32-arm64': 0.30.2
      '@yuku-toolchain/win32-x64': 0.30.2

  zod@4.7.3: {}
