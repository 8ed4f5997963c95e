"""Where transformers keeps each family's layers, queries, values and output projection."""

import torch


def layers_of(model):
    body = model.base_model
    body = getattr(body, "language_model", body)
    return body.h if hasattr(body, "h") else body.layers


def attention_of(layer):
    return next(getattr(layer, name) for name in ["self_attn", "attention", "attn"] if hasattr(layer, name))


def head_width(attention):
    return getattr(attention, "head_dim", None) or attention.head_size


def projection(attention, part):
    """The module that gives "q" or "v", and a function from its output for one sequence to a view [positions, heads, width]."""
    width, place = head_width(attention), "qkv".index(part)
    by_head = lambda rows: rows.unflatten(-1, (-1, width))
    if hasattr(attention, "query_key_value"):
        return attention.query_key_value, lambda out: out.unflatten(-1, (-1, 3, width))[:, :, place]
    if hasattr(attention, "c_attn"):
        return attention.c_attn, lambda out: by_head(out.unflatten(-1, (3, -1))[:, place])
    if hasattr(attention, "qkv_proj"):
        heads, kv_heads = attention.config.num_attention_heads, attention.config.num_key_value_heads
        return attention.qkv_proj, lambda out: by_head(out)[:, :heads] if part == "q" else by_head(out)[:, heads + kv_heads :]
    return getattr(attention, f"{part}_proj"), by_head


def output_weight(attention):
    """[hidden, heads * width]"""
    if hasattr(attention, "c_proj"):
        return attention.c_proj.weight.T
    return (attention.dense if hasattr(attention, "dense") else attention.o_proj).weight


def stream_of(output):
    """A layer's output for one sequence."""
    return (output if torch.is_tensor(output) else output[0])[0]
