"""The cryptography of member content. `static/members-crypto.js` is its other half."""

import base64
import gzip
import hmac
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hashes, hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from failmap.output.unit import File
from failmap.output.writer import StagingFolder
from failmap.sandbox.cache import Cache, key_of

SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)
WRAP_INFO = b"failmap content key 1"
NAMES_INFO = b"failmap file names 1"
PADDING = 4096  # an exact length would help to confirm a guess at a short repair


@dataclass(frozen=True, repr=False)
class ContentKey:
    secret: bytes

    def __repr__(self) -> str:
        return f"ContentKey({self.name('identity')})"

    def name(self, label: str) -> str:
        """A file name that only members can work out, or tell anything from."""
        naming = HKDF(hashes.SHA256(), 32, None, NAMES_INFO).derive(self.secret)
        return hmac.new(naming, label.encode(), "sha256").hexdigest()[:32] + ".bin"

    def seal(self, label: str, content: Any, stage: StagingFolder) -> File:
        """The file that holds `content`, as JSON, under this label.

        Each sealing gives other bytes, so the site's present file is kept if it holds the same content.
        """
        name, packed = self.name(label), gzip.compress(json.dumps(content).encode(), 6, mtime=0)
        plain = len(packed).to_bytes(4, "big") + packed + bytes(-(len(packed) + 4) % PADDING)
        path, cipher = f"members/sealed/{name}", AESGCM(self.secret)
        try:
            if (old := stage.existing(path)) and cipher.decrypt(old[:12], old[12:], name.encode()) == plain:
                return path, old
        except (InvalidTag, ValueError):
            pass
        nonce = os.urandom(12)
        return path, nonce + cipher.encrypt(nonce, plain, name.encode())


@dataclass(frozen=True, repr=False)
class _IssuedKey:
    """What the cache keeps of the content key."""

    secret: bytes
    wrapped: dict[str, str]  # a copy for each member who has had it, by their public key in hexadecimal


def content_key(cache: Cache, cases: Path, public_keys: list[bytes]) -> tuple[ContentKey, list[str]]:
    """The key that seals an archive's member content. It is a new one if anyone who has had the last is gone.

    Args:
        cache: Keeps the key between builds.
        cases: The archive's folder.
        public_keys: Of the present members.

    Returns:
        The key, and a copy that is wrapped for each member, in base64.
    """
    slot = key_of("issued content key", os.path.realpath(cases))
    members = {key.hex(): key for key in public_keys}
    issued = cache.load(slot, _IssuedKey)
    if issued is None or issued.wrapped.keys() - members.keys():
        issued = _IssuedKey(os.urandom(32), {})
    for member in members.keys() - issued.wrapped.keys():
        wrapped = SUITE.encrypt(issued.secret, X25519PublicKey.from_public_bytes(members[member]), WRAP_INFO)
        issued.wrapped[member] = base64.b64encode(wrapped).decode()
    cache.store(slot, issued)
    cache.flush()  # who has the key is on record before they can get it
    return ContentKey(issued.secret), sorted(issued.wrapped.values())
