import sys

cards = sys.stdin.read().split()
for start in range(0, len(cards) - 51, 52):
    piles = [[card] for card in cards[start : start + 52]]
    i = 1
    while i < len(piles):
        card = piles[i][-1]
        for j in (i - 1, i - 3):
            if j >= 0 and (piles[j][-1][0] == card[0] or piles[j][-1][1] == card[1]):
                piles[j].append(piles[i].pop())
                if not piles[i]:
                    del piles[i]
                i = j
                break
        else:
            i += 1
    print(len(piles), "pile" if len(piles) == 1 else "piles", "remaining:", *map(len, piles))
