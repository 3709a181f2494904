def ticket_preview(messages, pinned, limit):
    if not 0 <= pinned <= limit:
        raise ValueError("need 0 <= pinned <= limit")
    if len(messages) <= limit:
        return {"shown": messages, "hidden": 0}
    recent = limit - pinned
    shown = messages[:pinned] + messages[-recent:]
    return {"shown": shown, "hidden": len(messages) - limit}
