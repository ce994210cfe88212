"""The name of a key press, whatever the keyboard's layout.

Text input is off outside text fields, so that an input method cannot take the keys. An event then
tells only the key's unshifted sign and its place. The sign decides wherever it can.
"""

import string
import sys

import pygame

CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"
_LAST_LATIN = 0x24F
_NAMES = {
    pygame.K_SPACE: "Space", pygame.K_RIGHT: "Right", pygame.K_LEFT: "Left",
    pygame.K_PAGEDOWN: "Page Down", pygame.K_PAGEUP: "Page Up", pygame.K_HOME: "Home",
    pygame.K_END: "End", pygame.K_F1: "F1", pygame.K_F5: "F5", pygame.K_ESCAPE: "Esc",
    pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-", pygame.K_EQUALS: "+",
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}  # fmt: skip
# What an American keyboard has in each place.
_LETTERS = {getattr(pygame, f"KSCAN_{letter}"): letter for letter in string.ascii_uppercase}
_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits}
_BRACKETS = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
# Where other layouts keep the signs that are shortcuts, by unshifted sign and place.
_PLAIN = {(")", pygame.KSCAN_MINUS): "-", ("$", pygame.KSCAN_RIGHTBRACKET): "]"}
_SHIFTED = {
    (",", pygame.KSCAN_M): "?",  # French
    (".", pygame.KSCAN_SLASH): "?",  # Russian, at the American place
    ("7", pygame.KSCAN_7): "?",  # Russian
    ("ß", pygame.KSCAN_MINUS): "?",  # German
    ("'", pygame.KSCAN_MINUS): "?",  # Spanish, Italian, Swiss
    ("+", pygame.KSCAN_MINUS): "?",  # Nordic
}
_WITH_ALT_GR = _BRACKETS | {
    pygame.KSCAN_8: "[", pygame.KSCAN_9: "]",  # German, Nordic
    pygame.KSCAN_5: "[", pygame.KSCAN_MINUS: "]",  # French
    pygame.KSCAN_6: "]",  # German on a Mac
}  # fmt: skip


def key_name(event: pygame.Event) -> str:
    """Such as "W", "5", "Shift+Right" or "Ctrl+Z"; empty if it can be no shortcut."""
    key, mod, place = event.key, event.mod, getattr(event, "scancode", 0)
    sign, shift = chr(key) if 0 < key <= sys.maxunicode else "", bool(mod & pygame.KMOD_SHIFT)
    if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # Windows reports AltGr as Ctrl and Alt
        return sign if sign in ("[", "]") else _WITH_ALT_GR.get(place, "")
    name = _unshifted(key, sign, place)
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return f"{CTRL}+{'Shift+' * shift}{name}"
    if not shift:
        return name
    if place in _DIGITS and _is_azerty():  # where Shift is the usual way to a digit
        return name
    if sign == "/" or (sign, place) in _SHIFTED:
        return _SHIFTED.get((sign, place), "?")
    if name in ("Right", "Left"):
        return f"Shift+{name}"
    return "" if sign.isdigit() or name in ("[", "]", "-") else name


def _is_azerty() -> bool:
    """SDL reports that layout's top row as digits, so only the place of A tells it apart."""
    places = pygame.key.ScancodeWrapper(place == pygame.KSCAN_Q for place in range(512))
    return places[pygame.K_a]


def _unshifted(key: int, sign: str, place: int) -> str:
    if place in _DIGITS:
        return _DIGITS[place]
    if name := _NAMES.get(key) or _PLAIN.get((sign, place)):
        return name
    if place in _BRACKETS and not (sign.isascii() and sign not in ("", "^")):
        return _BRACKETS[place]
    if place in _LETTERS and (not sign or ord(sign) > _LAST_LATIN):
        return _LETTERS[place]
    return sign.upper()


def with_latin_key(event: pygame.Event) -> pygame.Event:
    """For text fields, which know Ctrl+V only by its Latin letter."""
    if event.type == pygame.KEYDOWN and (name := key_name(event)).startswith(f"{CTRL}+"):
        letter = name.rpartition("+")[2]
        if len(letter) == 1 and letter.isascii() and letter.isalpha():
            return pygame.Event(event.type, event.dict | {"key": ord(letter.lower())})
    return event
