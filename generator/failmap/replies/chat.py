"""The text of a reply that comes as chat messages."""

from collections.abc import Mapping

_MODEL_ROLES = ("assistant", "model")


def reply_text(value: object) -> str | None:
    """What the model said last.

    Args:
        value: Text, a chat message, or a list of messages. A message has a `role`, and its `content` is text or a list
            of parts such as `{"type": "text", "text": "..."}`.

    Returns:
        The text of the last message from the assistant, without its reasoning and tool calls. None if the value is
        neither text nor a chat in which the assistant speaks.
    """
    if isinstance(value, str):
        return value
    for message in reversed(value if isinstance(value, list | tuple) else [value]):
        if isinstance(message, Mapping) and str(message.get("role")).lower() in _MODEL_ROLES:
            content = message.get("content", message.get("parts"))
            return "".join(map(_part_text, content if isinstance(content, list | tuple) else [content]))
    return None


def _part_text(part: object) -> str:
    if isinstance(part, Mapping) and part.get("type") in (None, "text", "output_text") and not part.get("thought"):
        part = part.get("text")
    return part if isinstance(part, str) else ""
