"""Writes what the other scorers and ablations give on some of the tiny checkpoints, from transformers and the formulas."""

from contextlib import contextmanager

import torch
from common import FIXTURES, NEEDLE, STORY, story_tokens, write_json
from measure import greedy, load, observe
from parts import layers_of
from transformers import AutoTokenizer

FAMILIES = ["olmo2", "qwen3", "gemma3"]
HEADS = [[0, 1], [1, 2], [1, 3], [2, 0]]
QUESTION = "Who makes honey?"
SUBSTITUTES = ["Bartholomew", "Al", "Nobody"]
SINK, RECENT = 3, 7
ANSWER_STEPS = [2, 3, 4]
LENS_TEXT, LENS_TOKENS, RIDGE = STORY[::-1] + STORY.upper() + STORY * 4, 700, 0.1


@contextmanager
def before(modules, hook):
    handles = [module.register_forward_pre_hook(lambda _m, a, k, i=i: hook(i, a, k), with_kwargs=True) for i, module in enumerate(modules)]
    yield
    for handle in handles:
        handle.remove()


def on_outputs(model, change):
    """`change(layer, z)` sees the heads' outputs as [positions, heads, width], and may overwrite them."""
    heads = model.config.num_attention_heads

    def hook(layer, args, _):
        z = args[0].clone()
        change(layer, z[0].view(z.shape[1], heads, -1))
        return (z,), {}

    return before([layer.self_attn.o_proj for layer in layers_of(model)], hook)


def head_outputs(model, tokens):
    seen = []
    with on_outputs(model, lambda _, z: seen.append(z.clone())):
        model(torch.tensor([tokens]))
    return torch.stack(seen)


def hiding(model, heads, needle, start):
    """Hides the needle from some heads, at the positions from `start` on."""

    def hook(layer, args, kwargs):
        mask = kwargs["attention_mask"].repeat(1, model.config.num_attention_heads, 1, 1)
        for head in [head for at, head in heads if at == layer]:
            mask[0, head, start:, needle[0] : needle[1]] = -torch.inf
        return args, {**kwargs, "attention_mask": mask}

    return before([layer.self_attn for layer in layers_of(model)], hook)


def knockout(model, tokens, answer, needle, start):
    log_odds = lambda: model(torch.tensor([tokens])).logits[0, -1].double().softmax(-1)[answer].logit()
    plain, losses = log_odds(), []
    for layer in range(len(layers_of(model))):
        for head in range(model.config.num_attention_heads):
            with hiding(model, [[layer, head]], needle, start):
                losses.append(plain - log_odds())
    return torch.stack(losses)


def ablations(model, prompt, needle, question):
    def replaced(values):
        def change(layer, z):
            for head in [head for at, head in HEADS if at == layer]:
                z[:, head] = values[layer, head]

        with on_outputs(model, change):
            return greedy(model, prompt)

    means = head_outputs(model, prompt).mean(1)
    with hiding(model, HEADS, needle, needle[1]):
        knocked = greedy(model, prompt)
    windowed = [kind == "sliding_attention" for kind in getattr(model.config, "layer_types", None) or [None] * len(means)]
    with hiding(model, [head for head in HEADS if not windowed[head[0]]], [SINK, question[0] - RECENT], question[0]):
        streamed = greedy(model, prompt)
    return {"streaming": streamed, "output-mean": replaced(means), "output-zero": replaced(0 * means), "needle-knockout": knocked}


def patching(model, prompt, corrupt, answer):
    clean = head_outputs(model, prompt + answer[:-1])
    run = lambda: model(torch.tensor([corrupt + answer[:-1]])).logits[0, len(prompt) - 1 :].double()
    rival = run()[0].index_fill(0, torch.tensor(answer[0]), -torch.inf).argmax()
    metrics = lambda logits: torch.stack([logits[0, answer[0]] - logits[0, rival], logits.log_softmax(-1)[range(len(answer)), answer].mean()])
    baseline, effects = metrics(run()), []
    for layer in range(clean.shape[0]):
        for head in range(clean.shape[2]):
            with on_outputs(model, lambda at, z: at == layer and z[:, head].copy_(clean[layer, :, head])):
                effects.append(metrics(run()) - baseline)
    return dict(zip(["logit-diff", "log-prob"], torch.stack(effects).T))


def fit_lens(model, tokenizer):
    lead = tokenizer("")["input_ids"]
    tokens = tokenizer(LENS_TEXT, add_special_tokens=False)["input_ids"][:LENS_TOKENS]
    size = 512 - len(lead)
    resid = torch.cat([observe(model, lead + tokens[at : at + size])[2]["resid"][:, 1:] for at in range(0, len(tokens), size)], 1).double()
    weights, biases = [], []
    for x in resid[:-1]:
        y = resid[-1] - x
        centred = x - x.mean(0)
        gram = centred.T @ centred
        weights.append(torch.linalg.solve(gram + RIDGE * gram.diag().diag(), centred.T @ (y - y.mean(0))).T)
        biases.append(y.mean(0) - weights[-1] @ x.mean(0))
    return torch.stack(weights), torch.stack(biases)


def contributions(model, prompt, output, needle, lens):
    """From what each key writes into the stream. The norms are applied to it as the model's own modules apply them."""
    written = []
    with before([layer.post_attention_layernorm for layer in layers_of(model)], lambda _, args, __: written.append(args[0][0])):
        _, pattern, seen = observe(model, prompt + output[:-1])
    scores = {name: torch.zeros(pattern.shape[:2], dtype=torch.float64) for name in ["dla", "locos-normed", "locos-lens", "answer-size", "other-size"]}
    # At a fixed scale a norm is linear, so its factor for each channel is its output over its input.
    factor = lambda norm, x: (norm(x) / x).double()
    for index, layer in enumerate(layers_of(model)):
        attention = layer.self_attn
        width = attention.head_dim
        window = getattr(attention, "sliding_window", None) or 10**6
        for step in ANSWER_STEPS:
            position, u = len(prompt) - 1 + step, model.lm_head.weight[output[step]].double()
            normed = u * factor(model.model.norm, seen["resid"][-1, position])
            if hasattr(layer, "post_feedforward_layernorm"):
                normed = normed * factor(layer.post_attention_layernorm, written[index][position])
            first = max(0, position + 1 - window)
            inside = range(max(first, needle[0]), needle[1])
            ratio = len(inside) / (position + 1 - first - len(inside))
            for head in range(pattern.shape[1]):
                group = head // attention.num_key_value_groups
                values = seen["v"][index, :, group * width : (group + 1) * width].double()
                writes = pattern[index, head, position, :, None] * (values @ attention.o_proj.weight[:, head * width : (head + 1) * width].double().T)
                contrast = lambda phi: phi[inside].sum() - ratio * (phi.sum() - phi[inside].sum())
                scores["dla"][index, head] += (writes @ u).sum()
                scores["locos-normed"][index, head] += contrast(writes @ normed)
                scores["locos-lens"][index, head] += contrast((writes + writes @ lens[index].T if index < len(lens) else writes) @ u)
                for key in inside:
                    scores["answer-size" if prompt[key] == output[step] else "other-size"][index, head] += (writes[key] @ u).abs()
    return {name: total / len(ANSWER_STEPS) for name, total in scores.items()}


def attention_scores(model, prompt, output, needle, question, null_question):
    mass = lambda rows: rows[..., needle[0] : needle[1]].double().sum(-1)
    inside = lambda keys: (keys >= needle[0]) & (keys < needle[1])
    pattern = observe(model, prompt + output[:-1])[1]
    steps, size = pattern[:, :, len(prompt) - 1 :], needle[1] - needle[0]
    others = [step for step in range(len(output)) if step not in ANSWER_STEPS]
    gap = lambda x: x[..., ANSWER_STEPS].mean(-1) - x[..., others].mean(-1)
    share = lambda x: x.clamp(min=0) / (x.clamp(min=0).sum() + 1e-9)
    top, counted = steps.topk(size), inside(steps.topk(10).indices).double().mean(-1)
    asked = mass(pattern[:, :, question[0] : question[1]]).mean(-1)
    return {
        "window": mass(pattern[:, :, len(prompt) - 8 : len(prompt)]).max(-1).values,
        "headkv": (top.values * inside(top.indices)).sum((-1, -2)) / size,
        "qrhead": asked - mass(observe(model, prompt[: question[0]] + null_question)[1][:, :, question[0] :]).mean(-1),
        "qrhead-plain": asked,
        "contrastive": share(gap(counted)),
        "contrastive-mass": gap(mass(steps)).clamp(min=0),
        "contrastive-short": counted[..., ANSWER_STEPS].mean(-1),
    }


@torch.no_grad()
def main():
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    encode = lambda text: tokenizer(text, add_special_tokens=False)["input_ids"]
    prompt, needle = story_tokens(tokenizer)
    offsets, start = tokenizer(STORY, return_offsets_mapping=True)["offset_mapping"], STORY.index(QUESTION)
    asking = [at for at, (a, b) in enumerate(offsets) if b > start and a < start + len(QUESTION)]
    question, output = [asking[0], asking[-1] + 1], prompt[needle[1] - 10 : needle[1]]
    scrambles = [tokenizer(STORY.replace(NEEDLE.split()[0], name))["input_ids"] for name in SUBSTITUTES]
    corruptions = {
        "remove": prompt[: needle[0]] + encode(".") * (needle[1] - needle[0]) + prompt[needle[1] :],
        "scramble": next(tokens for tokens in scrambles if len(tokens) == len(prompt)),
    }
    null_question = encode(STORY[offsets[question[0]][0] : start] + "N/A")
    space, digit, *rest = encode(" 4439")
    for family in FAMILIES:
        model = load(FIXTURES / "models" / family)
        lens, bias = fit_lens(model, tokenizer)
        facts = {"prompt": prompt, "output": output, "answerSteps": ANSWER_STEPS, "needle": needle, "question": question}
        facts |= {"substitutes": SUBSTITUTES, "heads": HEADS, "lens": {"text": LENS_TEXT, "tokens": LENS_TOKENS}}
        tensors = {"lens-weight": lens, "lens-bias": bias, **contributions(model, prompt, output, needle, lens)}
        tensors |= attention_scores(model, prompt, output, needle, question, null_question)
        for corruption, tokens in corruptions.items():
            tensors |= {f"{corruption} {metric}": value for metric, value in patching(model, prompt, tokens, output[:3]).items()}
        # The space is fed in, and the digit is scored.
        facts["spaced"] = [space, digit, *rest]
        tensors["spaced knockout"] = knockout(model, prompt + [space], digit, needle, question[0])
        tensors["spaced causal"] = patching(model, prompt + [space], corruptions["remove"] + [space], [digit])["logit-diff"]
        write_json(FIXTURES / "methods" / f"{family}.json", facts | ablations(model, prompt, needle, question), tensors)


if __name__ == "__main__":
    main()
