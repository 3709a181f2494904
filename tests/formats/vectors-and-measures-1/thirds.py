def third(x):
    return x / 3


if __name__ == "__main__":
    print("third", third(10.0))
