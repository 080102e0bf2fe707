"""Keeps a lesson's settings, the session and the address bar in step."""

import streamlit as st

from ..guide import Guide
from ..i18n import LANGUAGES, _
from ..lesson import Lesson
from ..stage.session import Session


def chosen_language() -> str:
    """The link's, else the one chosen earlier, else the browser's."""
    if st.query_params.get("lang") in LANGUAGES:
        st.session_state["language"] = st.query_params["lang"]
    browsers = (st.context.locale or "").split("-")[0].lower()
    return str(st.session_state.get("language", browsers if browsers in LANGUAGES else "en"))


def choose_language(language: str) -> None:
    st.session_state["language"] = st.query_params["lang"] = language
    st.rerun()  # the click may have travelled with a frame's request, which reruns only the stage


def session_for(lesson: Lesson, guide: Guide) -> Session:
    """This user's session of the lesson, at the link's settings if the link is news."""
    sessions: dict[str, Session] = st.session_state.setdefault("sessions", {})
    session = sessions.setdefault(lesson.name, Session(lesson))
    texts = st.query_params.to_dict()
    language = texts.pop("lang", "en")
    previous = st.session_state.get("current lesson")
    st.session_state["current lesson"] = lesson.name
    if previous != lesson.name:
        if previous:
            sessions[previous].forget()
        if texts:
            session.open(_with_tour_step(texts, session, guide))
    elif texts != st.session_state["written link"]:
        session.redirect(_with_tour_step(texts, session, guide))  # by Back or Forward
    st.session_state["written link"] = texts
    if language not in LANGUAGES:
        session.notices.append(_("The link's lang is unknown: use en, uk or ru."))
    return session


def write_link(session: Session) -> None:
    chosen = {"lang": st.session_state["language"]} if "language" in st.session_state else {}
    st.session_state["written link"] = session.link
    if st.query_params.to_dict() != session.link | chosen:
        st.query_params.from_dict(session.link | chosen)


def _with_tour_step(texts: dict[str, str], session: Session, guide: Guide) -> dict[str, str]:
    """A link that names a step of the tour, and sets none of the lesson's controls, means its setting."""
    steps = {str(number): step for number, step in enumerate(guide.tour, 1)}
    step = steps.get(texts.get("tour", ""))
    if not step or any(control.name in texts for control in session.lesson.controls):
        return texts
    return session.settings().texts(step.values) | texts
