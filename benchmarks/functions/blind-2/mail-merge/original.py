def fill_reminder(template, name, amount):
    fields = [("name", name or "customer"), ("amount", amount)]
    text = template
    for key, value in fields:
        text = text.replace("{" + key + "}", value)
    return text
