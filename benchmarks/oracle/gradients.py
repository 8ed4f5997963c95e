"""Writes what PyTorch's autograd gives for the gradient taps: on every tiny checkpoint, and on real weights, or on those named."""

import sys

import torch
from common import FIXTURES, story_tokens, write_json
from parts import attention_of, layers_of, projection
from transformers import AttentionInterface, AttentionMaskInterface, AutoModelForCausalLM, AutoTokenizer
from transformers.masking_utils import eager_mask

REAL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ROWS = 40
SHARE = 0.625
REPLACEMENT = 0.25


class Probe:
    """Attention by its definition. Each head's output is `moved` of the way to what it would be without the needle."""

    def __init__(self, model, length, needle, start, share, changes):
        self.needle, self.start, self.changes = needle, start, changes
        shape = (len(layers_of(model)), model.config.get_text_config().num_attention_heads, 1, 1)
        shares = torch.tensor(share).reshape(shape) if isinstance(share, list) else torch.full(shape, share)
        self.moved = shares.repeat(1, 1, length, 1).requires_grad_()
        self.seen = {name: [] for name in ["q", "k", "v", "scores", "pattern", "z", "resid"]}

    def note(self, name, tensor):
        if tensor.requires_grad:
            tensor.retain_grad()
        self.seen[name].append(tensor)
        return tensor

    def changed(self, site, layer):
        return [change for change in self.changes if change["site"] == site and change["layer"] == layer]

    def replace(self, site, layer, rows):
        """`rows` is [positions, heads, width]."""
        rows = rows.clone()
        for change in self.changed(site, layer):
            rows[change["from"] :, change["heads"]] = REPLACEMENT
        return self.note(site, rows)

    def attend(self, module, query, key, value, mask, scaling, softcap=None, **_):
        layer, group = module.layer_idx, query.shape[1] // key.shape[1]
        keys, values = (self.note(name, rows[0]).repeat_interleave(group, 0) for name, rows in [("k", key), ("v", value)])
        scores = query[0] @ keys.mT * scaling
        scores = (softcap * (scores / softcap).tanh() if softcap else scores) + mask[0]
        for change in self.changed("scores", layer):
            scores[change["heads"], change["from"] :, slice(*change["block"])] = -torch.inf
        without = self.note("scores", scores).clone()
        without[:, self.start :, slice(*self.needle)] = -torch.inf
        z = torch.lerp(self.note("pattern", scores.softmax(-1)) @ values, without.softmax(-1) @ values, self.moved[layer])
        return self.replace("z", layer, z.transpose(0, 1))[None], None


def run(model, tokens, needle, start, target, share=0.0, changes=()):
    probe = Probe(model, len(tokens), needle, start, share, changes)
    AttentionInterface.register("probe", probe.attend)
    hooks = []
    for index, layer in enumerate(layers_of(model)):
        module, view = projection(attention_of(layer), "q")

        def replace(_module, _inputs, out, index=index, view=view):
            changed = out.clone()
            view(changed[0])[:] = probe.replace("q", index, view(out[0]))
            return changed

        hooks += [module.register_forward_hook(replace), layer.register_forward_hook(lambda _m, _i, out: probe.note("resid", out))]
    logits = model(torch.tensor([tokens]), use_cache=False).logits[0].double()
    for hook in hooks:
        hook.remove()
    if target["kind"] == "logProb":
        value = sum(logits[step["position"]].log_softmax(-1)[step["token"]] for step in target["steps"])
    else:
        row = logits[target["position"]]
        value = row.softmax(-1)[target["token"]].logit() if target["kind"] == "logOdds" else row[target["token"]] - row[target["other"]]
    value.backward()
    return probe


def key_effects(probe, start):
    """What each head's output loses without each key, along the gradient, averaged over the positions: [layers, heads, keys]."""
    layers = []
    for scores, values, z in zip(probe.seen["scores"], probe.seen["v"], probe.seen["z"]):
        scores = scores[:, start:].detach().double()
        slopes = z.grad[start:].transpose(0, 1).double() @ values.detach().repeat_interleave(len(scores) // len(values), 0).double().mT
        along = lambda given: (given.softmax(-1) * slopes).sum(-1)
        lost = [along(scores) - along(scores.index_fill(-1, torch.tensor(key), -torch.inf)) for key in range(scores.shape[-1])]
        layers.append(torch.stack(lost, -1).mean(1))
    return torch.stack(layers)


def readings(probe, positions, start):
    """Each is laid out as a reading is: [step, layer, head, width]."""
    by_position = lambda name: torch.stack([rows.grad.reshape(rows.shape[-3:] if name != "resid" else rows.shape[1:])[positions] for rows in probe.seen[name]], 1)
    by_head = lambda rows: torch.stack(rows)[:, :, positions].movedim(2, 0)
    visible = [scores > -1e30 for scores in probe.seen["scores"]]
    return {
        **{f"{name}Gradient": by_position(name) for name in ["q", "z", "resid"]},
        "patternGradient": by_head([pattern.grad * mask for pattern, mask in zip(probe.seen["pattern"], visible)]),
        "effect": -probe.moved.grad[:, :, start:].movedim(2, 0),
        "keyEffect": key_effects(probe, start),
        **{name: by_head([rows.detach() for rows in probe.seen[name]]) for name in ["k", "v"]},
    }


def write(name, path, tokenizer, stride):
    model = AutoModelForCausalLM.from_pretrained(path, dtype=torch.float32, attn_implementation="probe").eval()
    tokens, needle = story_tokens(tokenizer)
    last = len(tokens) - 1
    start = max(needle[1], len(tokens) - ROWS)
    if name != "smollm2-135m":
        # The tiny checkpoints' window of 70 keys cuts through this one.
        needle = [start - 50, start - 25]
    positions = [start, last - 2, last]
    answer = tokenizer(" Mira", add_special_tokens=False)["input_ids"][-1]
    log_odds = {"kind": "logOdds", "position": last, "token": answer}
    changes = [
        {"site": "q", "layer": 1, "heads": [1], "from": start + 3},
        {"site": "z", "layer": 1, "heads": [2], "from": last - 4},
        {"site": "scores", "layer": 2, "heads": [0, 3], "from": last - 6, "block": [start - 5, last - 8]},
    ]
    cases = {
        "log-odds": {"target": log_odds},
        "logit difference": {"target": {**log_odds, "kind": "logitDifference", "other": tokens[5]}, "only": ["zGradient"]},
        "log-probability": {
            "target": {"kind": "logProb", "steps": [{"position": at, "token": tokens[at + 1]} for at in [last - 5, last - 2]]},
            "only": ["residGradient", "effect"],
        },
        "moved": {"target": log_odds, "share": SHARE, "only": ["effect"]},
        "gated": {"target": log_odds, "share": [at * 3 % 5 / 4 for at in range(len(layers_of(model)) * model.config.get_text_config().num_attention_heads)], "only": ["effect"]},
        "interventions": {"target": log_odds, "changes": changes, "only": ["qGradient", "zGradient", "effect"]},
    }
    tensors = {}
    for case, settings in cases.items():
        probe = run(model, tokens, needle, start, settings["target"], settings.get("share", 0.0), settings.get("changes", ()))
        found = readings(probe, positions, start)
        settings["sites"] = settings.pop("only", list(found))
        tensors |= {f"{case} {site}": found[site].flatten()[::stride] for site in settings["sites"]}
    facts = {"tokens": tokens, "needle": needle, "positions": positions, "replacement": REPLACEMENT, "stride": stride, "cases": cases}
    write_json(FIXTURES / "gradients" / f"{name}.json", facts, tensors)


def main():
    AttentionInterface.register("probe", None)
    AttentionMaskInterface.register("probe", eager_mask)
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    for name in sys.argv[1:] or [*sorted(folder.name for folder in (FIXTURES / "models").iterdir()), "smollm2-135m"]:
        if name == "smollm2-135m":
            write(name, REAL, AutoTokenizer.from_pretrained(REAL), 53)
        else:
            write(name, FIXTURES / "models" / name, tokenizer, 7)


if __name__ == "__main__":
    main()
