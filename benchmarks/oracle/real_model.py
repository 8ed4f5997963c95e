"""Usage: real_model.py MODEL_ID OUTPUT.json [REPEATS]. Writes what a published model computes on the story."""

import sys
from pathlib import Path

from common import story_tokens, write_json
from measure import load, measure
from tiny_tokenizers import expectations
from transformers import AutoTokenizer

if __name__ == "__main__":
    name, output, repeats = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 0
    model, tokenizer = load(name), AutoTokenizer.from_pretrained(name)
    prompt, needle = story_tokens(tokenizer, repeats)
    answer = tokenizer(" Mira keeps", add_special_tokens=False)["input_ids"]
    layers = model.config.num_hidden_layers
    heads = [[layer, head] for layer in [layers // 2, layers - 4, layers - 1] for head in [0, 3, 4, 7]]
    facts, tensors = measure(model, tokenizer, prompt, answer, needle, heads, stride=7)
    write_json(output, {"model": name, **facts, **expectations(tokenizer)}, tensors)
