"""Writes how far transformers in bf16 lies from itself in fp32, for each tiny checkpoint."""

import json

import torch
from common import FIXTURES, write_json
from measure import load, measure
from transformers import AutoTokenizer


def relative_error(actual, expected):
    return ((actual.double() - expected.double()).abs().max() / expected.abs().max()).item()


def case_of(facts):
    return [facts[name] for name in ["prompt", "answer", "needle", "heads", "stride"]]


def errors_in_bf16(path, tokenizer, facts, exact):
    _, rounded = measure(load(path, torch.bfloat16), tokenizer, *case_of(facts))
    errors = {name: relative_error(rounded[name], exact[name]) for name in ["logits", "pattern", "locos", "attention"]}
    return {**errors, "resid": max(map(relative_error, rounded["resid"], exact["resid"]))}


if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    errors = {}
    for folder in sorted((FIXTURES / "models").iterdir()):
        facts = json.loads((folder / "expected.json").read_text())
        errors[folder.name] = errors_in_bf16(folder, tokenizer, facts, measure(load(folder), tokenizer, *case_of(facts))[1])
    write_json(FIXTURES / "bf16-errors.json", errors)
