"""Usage: real_model.py MODEL_ID OUTPUT.json [REPEATS [TYPE...]]. Writes what a published model computes on the story, on a GPU if there is one.

It also writes how far from that transformers lies in each TYPE: `bf16` (the default), `fp32` or `none`. With `fp32`, which a
model as ill-conditioned as Pythia needs, the expected values are those of fp64.
"""

import sys
from pathlib import Path

import torch
from bf16_errors import errors_in
from common import story_tokens, write_json
from measure import load, measure
from tiny_tokenizers import expectations
from transformers import AutoTokenizer

if __name__ == "__main__":
    name, output, repeats = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 0
    if torch.cuda.is_available():
        torch.set_default_device("cuda")
    types = sys.argv[4:] or ["bf16"]
    model, tokenizer = load(name, torch.float64 if "fp32" in types else torch.float32), AutoTokenizer.from_pretrained(name)
    prompt, needle = story_tokens(tokenizer, repeats)
    answer = tokenizer(" Mira keeps", add_special_tokens=False)["input_ids"]
    layers = model.config.num_hidden_layers
    heads = [[layer, head] for layer in [layers // 2, layers - 4, layers - 1] for head in [0, 3, 4, 7]]
    facts, tensors = measure(model, tokenizer, prompt, answer, needle, heads, stride=7)
    del model
    dtypes = {"bf16": torch.bfloat16, "fp32": torch.float32}
    errors = {key: errors_in(dtypes[key], name, tokenizer, facts, tensors) for key in types if key != "none"}
    write_json(output, {"model": name, **facts, **expectations(tokenizer), **errors}, tensors)
