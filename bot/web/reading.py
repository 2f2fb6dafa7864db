"""Whom a page is written for."""

from dataclasses import dataclass
from http import HTTPStatus

from flask import request
from sqlalchemy.orm import Session

from bot.chat.reader import Reader
from bot.delivery.context import Context
from bot.store.models import Player
from bot.texts import LANGUAGES, Texts, texts_for

NOTHING_NEW = "", HTTPStatus.NO_CONTENT


@dataclass(frozen=True)
class PageReader(Reader):
    is_onlooker: bool

    @property
    def say(self) -> Texts:
        return page_texts()

    @property
    def is_shared(self) -> bool:
        return self.is_onlooker


def page_reader(context: Context, session: Session, player: Player | None = None) -> PageReader:
    """With no player, an onlooker, for whom a stand-in is made that is never stored."""
    addresses, policy, now = context.addresses, context.policy, context.clock()
    return PageReader(session, player or Player(), None, addresses, policy, now, player is None)


def page_texts() -> Texts:
    asked = request.args.get("lang") or request.accept_languages.best_match(LANGUAGES)
    return texts_for(asked or request.accept_languages.best)
