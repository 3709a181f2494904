def parse_subject(subject):
    is_reply = subject.startswith("Re: ")
    topic = subject.removeprefix("Re: ")
    if not topic:
        topic = "(no subject)"
    return {"reply": is_reply, "topic": topic}
