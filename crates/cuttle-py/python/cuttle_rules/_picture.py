"""A view as a picture of the table, with the viewer's side at the bottom."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from cuttle_rules._native import Card, View

# Video codecs want multiples of 16.
WIDTH, HEIGHT = 768, 640
CARD_WIDTH, CARD_HEIGHT = 52, 72
MARGIN, GAP, HEADING, ROW = 16, 6, 24, 118
FELT, BAND, CHALK, GOLD = "#1f5f46", "#17483a", "#e8f0ea", "#ffd45e"
RED, BLACK, BLUE = "#c01525", "#15151a", "#2f5599"

Pile: TypeAlias = Sequence[Card | None]
"""Cards that lie on each other, from the bottom up. `None` is face down."""


def picture(view: View) -> NDArray[np.uint8]:
    """A new array of shape `(HEIGHT, WIDTH, 3)`."""
    table = _Table(view)
    near = 2 if view.viewer == 2 else 1
    table.side(3 - near, hand_row=0, layout_row=1)
    table.middle(row=2)
    table.side(near, hand_row=4, layout_row=3)
    # The diagram's last line says what comes next, or how the game ended.
    table.draw.text((MARGIN, HEIGHT - 36), str(view).splitlines()[-1], GOLD, _font(18))
    return np.array(table.image)


class _Table:
    """Five rows of cards."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.image = Image.new("RGB", (WIDTH, HEIGHT), FELT)
        self.draw = ImageDraw.Draw(self.image)

    def side(self, player: int, hand_row: int, layout_row: int) -> None:
        view = self.view
        hand = [*view.hand(player), *[None] * (view.hand_size(player) - len(view.hand(player)))]
        name = f"Player {player}" + " (you)" * (player == view.viewer)
        if view.frozen in view.hand(player):
            name += f", with {view.frozen} frozen"
        self.spread(name, [[card] for card in hand], hand_row, 0, 1)
        points, permanents = (
            [[card, *view.jacks_on(card)] for card in cards]
            for cards in (view.points(player), view.permanents(player))
        )
        self.spread(
            f"Points: {view.total(player)} of {view.goal(player)}", points, layout_row, 0, 0.6
        )
        self.spread("Permanents", permanents, layout_row, 0.6, 1)

    def middle(self, row: int) -> None:
        view, stock = self.view, self.view.stock
        self.draw.rectangle((0, row * ROW, WIDTH, (row + 1) * ROW - 4), BAND)
        shown = max((depth + 1 for depth, card in enumerate(stock) if card), default=1)
        self.spread(f"Stock: {len(stock)}", [[card] for card in stock[:shown]], row, 0, 0.2)
        self.scrap(row, 0.2, 0.8)
        if view.oneoff:
            chain = [[card] for card in (view.oneoff, *view.counters)]
            self.spread("One-off", chain, row, 0.8, 1)
        elif view.passes:
            corner = WIDTH - MARGIN, row * ROW + 4
            self.draw.text(corner, f"Passes: {view.passes}", CHALK, _font(15), anchor="ra")

    def scrap(self, row: int, start: float, end: float) -> None:
        """Only the corners of its cards, in two lines, since it may hold most of the deck."""
        cards, left, top = self.view.scrap, MARGIN + start * (WIDTH - MARGIN), row * ROW + 4
        self.draw.text((round(left), top), f"Scrap: {len(cards)}", CHALK, _font(15))
        columns = max(18, (len(cards) + 1) // 2)
        step = ((end - start) * (WIDTH - MARGIN) - MARGIN) / columns
        for place, card in enumerate(cards):
            line, column = divmod(place, columns)
            corner = _face(card, False).crop((0, 0, 22, 38))
            self.image.paste(
                corner, (round(left + column * step), top + HEADING + 40 * line), corner
            )

    def spread(
        self, heading: str, piles: Sequence[Pile], row: int, start: float, end: float
    ) -> None:
        """Lays `piles` out between two shares of the width. They overlap if they would not fit."""
        left, top = MARGIN + start * (WIDTH - MARGIN), row * ROW + 4
        self.draw.text((round(left), top), heading, CHALK, _font(15))
        # A Jack leaves the corner of the card under it in sight.
        steps = [
            CARD_WIDTH + GAP if card == pile[-1] else CARD_WIDTH / 2.4
            for pile in piles
            for card in pile
        ]
        room = (end - start) * (WIDTH - MARGIN) - MARGIN - CARD_WIDTH
        squeeze = room / max(room, sum(steps[:-1]))
        cards = ((card, 10 * (height > 0)) for pile in piles for height, card in enumerate(pile))
        for (card, drop), step in zip(cards, steps, strict=True):
            aimed_at = card is not None and card in (self.view.target, self.view.second_target)
            face = _face(card, aimed_at)
            self.image.paste(face, (round(left), top + HEADING + drop), face)
            left += step * squeeze


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The font that is inside Pillow, and so is on every system."""
    return ImageFont.load_default(size)


@cache
def _face(card: Card | None, aimed_at: bool) -> Image.Image:
    """A card, or a card's back. Pillow smooths no edges, so it is drawn at four times its size."""
    width, height = 4 * CARD_WIDTH, 4 * CARD_HEIGHT
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(
        (0, 0, width - 1, height - 1), 20, GOLD if aimed_at else "white", BLACK, 3
    )
    if card is None:
        draw.rounded_rectangle((16, 16, width - 17, height - 17), 12, BLUE)
    else:
        ink = RED if card.suit in "DH" else BLACK
        rank = card.rank.replace("T", "10")
        draw.text((42, 46), rank, ink, _font(64), anchor="mm", stroke_width=2)
        _suit(draw, card.suit, ink, 42, 112, 26)
        _suit(draw, card.suit, ink, 132, 200, 56)
    return image.reduce(4)


def _suit(draw: ImageDraw.ImageDraw, suit: str, ink: str, x: int, y: int, size: int) -> None:
    """The sign of `suit` around a point. The font has no such signs."""

    def polygon(*points: tuple[float, float]) -> None:
        draw.polygon([(x + across * size, y + down * size) for across, down in points], ink)

    def disc(across: float, down: float) -> None:
        left, top = x + (across - 0.48) * size, y + (down - 0.48) * size
        draw.ellipse((left, top, left + 0.96 * size, top + 0.96 * size), ink)

    if suit == "D":
        polygon((0, -1), (0.75, 0), (0, 1), (-0.75, 0))
    elif suit == "H":
        polygon((-0.83, -0.13), (0, -0.45), (0.83, -0.13), (0, 0.95))
    elif suit == "S":
        polygon((-0.83, -0.07), (0, 0.25), (0.83, -0.07), (0, -1))
    else:
        disc(0, -0.55)
    if suit != "D":
        lobes = {"H": -0.43, "S": 0.23, "C": 0.2}[suit]
        spread = 0.53 if suit == "C" else 0.46
        disc(-spread, lobes)
        disc(spread, lobes)
    if suit in "CS":
        polygon((0, -0.5), (0.28, 1), (-0.28, 1))
