def record_fields(line):
    fields = []
    for field in line.split(";"):
        fields.append(field.replace("_", " ") if field else "n/a")
    return fields
