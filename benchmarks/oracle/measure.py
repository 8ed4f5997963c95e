"""What transformers computes for one prompt, in fp32 with eager attention, and the scores that the formulas give."""

import torch
from parts import attention_of, head_width, layers_of, output_weight, projection, stream_of
from transformers import AutoModelForCausalLM

STEPS = 4


def load(path, dtype=torch.float32):
    return AutoModelForCausalLM.from_pretrained(path, dtype=dtype, attn_implementation="eager").eval()


def observe(model, tokens):
    """One pass without a cache: the logits, and by layer the attention, queries, values and residual stream."""
    seen = {"q": [], "v": [], "resid": []}
    hooks = []
    for layer in layers_of(model):
        parts = {name: projection(attention_of(layer), name) for name in "qv"} | {"resid": (layer, lambda out: out)}
        for name, (module, view) in parts.items():
            hooks.append(module.register_forward_hook(lambda _m, _i, out, name=name, view=view: seen[name].append(view(stream_of(out)).flatten(1))))
    result = model(torch.tensor([tokens]), output_attentions=True, use_cache=False)
    for hook in hooks:
        hook.remove()
    return result.logits[0], torch.cat(result.attentions), {name: torch.stack(rows) for name, rows in seen.items()}


def greedy(model, prompt):
    tokens, log_probs = list(prompt), []
    for _ in range(STEPS):
        best = model(torch.tensor([tokens]), use_cache=False).logits[0, -1].log_softmax(-1).max(-1)
        tokens.append(best.indices.item())
        log_probs.append(best.values.item())
    return {"tokens": tokens[len(prompt) :], "logProbs": log_probs}


def ablated(model, prompt, heads, queries):
    """Greedy output with the given heads' queries replaced by their part of `queries` [layers, heads * width]."""

    def replace(layer, head, view):
        def hook(_module, _inputs, out):
            rows = view(out[0])
            rows[:, head] = queries[layer].view(-1, rows.shape[-1])[head]

        return hook

    hooks = []
    for layer, head in heads:
        module, view = projection(attention_of(layers_of(model)[layer]), "q")
        hooks.append(module.register_forward_hook(replace(layer, head, view)))
    output = greedy(model, prompt)
    for hook in hooks:
        hook.remove()
    return output


def scores(model, tokenizer, prompt, answer, needle, pattern, values):
    """The three scorers' matrices with `answer` forced, from the full value vectors in float64."""
    layers, heads = pattern.shape[:2]
    result = {name: torch.zeros(layers, heads, dtype=torch.float64) for name in ["locos", "attention", "wu"]}
    in_needle = torch.zeros(pattern.shape[-1], dtype=torch.bool)
    in_needle[needle[0] : needle[1]] = True
    keys = torch.arange(len(in_needle))
    spelling = lambda token: tokenizer.decode([token]).removeprefix(" ")
    for index, layer in enumerate(layers_of(model)):
        attention = attention_of(layer)
        width = head_width(attention)
        window = getattr(attention, "sliding_window", getattr(attention.config, "sliding_window", None)) or len(keys)
        for head in range(heads):
            group = head * values.shape[-1] // (heads * width)
            value = values[index, :, group * width : (group + 1) * width].double()
            written = value @ output_weight(attention)[:, head * width : (head + 1) * width].double().T
            for step, token in enumerate(answer):
                position = len(prompt) - 1 + step
                weights = pattern[index, head, position].double()
                visible = (keys <= position) & (keys > position - window)
                inside, outside = visible & in_needle, visible & ~in_needle
                phi = weights * (written @ model.get_output_embeddings().weight[token].double())
                for name, terms in [("locos", phi), ("attention", weights)]:
                    contrast = terms[inside].sum() - inside.sum().item() / outside.sum().item() * terms[outside].sum()
                    result[name][index, head] += contrast / len(answer)
                top = weights.argmax().item()
                if in_needle[top] and spelling(prompt[top]) == spelling(token):
                    result["wu"][index, head] += 1 / (needle[1] - needle[0])
    return result


@torch.no_grad()
def measure(model, tokenizer, prompt, answer, needle, heads, stride=1):
    """Returns plain facts and tensors. Of a real model only every `stride`th logit, layer and channel is kept."""
    logits, pattern, seen = observe(model, prompt + answer[:-1])
    steps = slice(len(prompt) - 1, None)
    mean_queries = seen["q"][:, : len(prompt)].mean(1)
    facts = {
        "prompt": prompt,
        "answer": answer,
        "needle": needle,
        "heads": heads,
        "stride": stride,
        "greedy": greedy(model, prompt),
        "query-mean": ablated(model, prompt, heads, mean_queries),
        "query-zero": ablated(model, prompt, heads, torch.zeros_like(mean_queries)),
    }
    tensors = {
        "logits": logits[steps, :: stride**2],
        "pattern": pattern[::stride, :, steps].permute(2, 0, 1, 3),
        "resid": seen["resid"][:, -1, ::stride],
        **scores(model, tokenizer, prompt, answer, needle, pattern, seen["v"]),
    }
    return facts, tensors
