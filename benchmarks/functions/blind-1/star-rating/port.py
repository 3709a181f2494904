def star_rating(votes_by_star):
    votes = sum(votes_by_star)
    if votes == 0:
        return {"votes": 0, "stars": 0}
    points = sum(n * star for star, n in enumerate(votes_by_star, 1))
    return {"votes": votes, "stars": round(points / votes * 2) / 2}
