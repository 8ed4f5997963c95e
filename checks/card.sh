#!/usr/bin/env bash
# Every check and benchmark of an NVIDIA card. It needs a build, NoLiMa under LOCOS_TEST_DATA, and transformers in LOCOS_PYTHON.
set -euo pipefail
cd "$(dirname "$0")/.."

python="${LOCOS_PYTHON:-python3}"
model=HuggingFaceTB/SmolLM2-135M-Instruct
nolima="${LOCOS_TEST_DATA:?must name a folder that holds nolima}/nolima"
scratch="$(mktemp -d)"
trap 'rm -r "$scratch"' EXIT

"$python" benchmarks/oracle/real_model.py "$model" "$scratch/oracle.json" 30
tokenizer="$(dirname "$("$python" -c "import huggingface_hub as hub; print(hub.hf_hub_download('$model', 'tokenizer.json'))")")"

# A card's time is dear, so a failed test does not cost the benchmarks.
status=0
LOCOS_ORACLE="$scratch/oracle.json" node --run test:cuda -- --maxWorkers=6 --reporter=verbose || status=$?
node benchmarks/dist/gpu.js --data "$nolima" --tokenizer "$tokenizer"
echo "All of it took $SECONDS s."
exit "$status"
