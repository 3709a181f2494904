SOURCE = """# report settings
[page]
title = Weekly sales
margin = 12
[query]
filter = region=north,year=2021
columns = name,units,price
# end"""


def parse(source):
    settings = {}
    section = ""
    for raw in source.splitlines():
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            section = line[1:-1]
            continue
        key, value = line.split("=", 1)
        settings[f"{section}.{key.strip()}"] = value.strip().split(",")
    return settings


settings = parse(SOURCE)
for name, parts in settings.items():
    print(f"{name} parts {len(parts)} longest {max(len(part) for part in parts)}")
print("settings", len(settings))
