"""Writes how far transformers in bf16 lies from itself in fp32, for each tiny checkpoint or for those named."""

import json
import sys

import torch
from common import FIXTURES, write_json
from measure import load, measure
from transformers import AutoTokenizer


def relative_error(actual, expected):
    return ((actual.double() - expected.double()).abs().max() / expected.abs().max()).item()


def case_of(facts):
    return [facts[name] for name in ["prompt", "answer", "needle", "heads", "stride"]]


def errors_in(dtype, path, tokenizer, facts, exact):
    said, rounded = measure(load(path, dtype), tokenizer, *case_of(facts))
    errors = {name: relative_error(rounded[name], exact[name]) for name in ["logits", "pattern", "locos", "attention"]}
    if dtype == torch.float32:
        log_probs = lambda output: torch.tensor(output["logProbs"], dtype=torch.float64)
        errors |= {name: relative_error(log_probs(said[name]), log_probs(facts[name])) for name in ["greedy", "query-mean", "query-zero"]}
    return {**errors, "resid": max(map(relative_error, rounded["resid"], exact["resid"]))}


if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    errors = json.loads((FIXTURES / "bf16-errors.json").read_text())
    for folder in [FIXTURES / "models" / name for name in sys.argv[1:]] or sorted((FIXTURES / "models").iterdir()):
        facts = json.loads((folder / "expected.json").read_text())
        errors[folder.name] = errors_in(torch.bfloat16, folder, tokenizer, facts, measure(load(folder), tokenizer, *case_of(facts))[1])
    write_json(FIXTURES / "bf16-errors.json", errors)
