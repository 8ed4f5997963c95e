"""Usage: real_model.py MODEL_ID OUTPUT.json [REPEATS]. Writes what a published model computes on the story, on a GPU if there is one."""

import sys
from pathlib import Path

import torch
from bf16_errors import errors_in_bf16
from common import story_tokens, write_json
from measure import load, measure
from tiny_tokenizers import expectations
from transformers import AutoTokenizer

if __name__ == "__main__":
    name, output, repeats = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 0
    if torch.cuda.is_available():
        torch.set_default_device("cuda")
    model, tokenizer = load(name), AutoTokenizer.from_pretrained(name)
    prompt, needle = story_tokens(tokenizer, repeats)
    answer = tokenizer(" Mira keeps", add_special_tokens=False)["input_ids"]
    layers = model.config.num_hidden_layers
    heads = [[layer, head] for layer in [layers // 2, layers - 4, layers - 1] for head in [0, 3, 4, 7]]
    facts, tensors = measure(model, tokenizer, prompt, answer, needle, heads, stride=7)
    del model
    write_json(output, {"model": name, **facts, **expectations(tokenizer), "bf16": errors_in_bf16(name, tokenizer, facts, tensors)}, tensors)
