// Opening member content with WebCrypto alone. `site/members/sealing.py` is the other half.

const { subtle } = globalThis.crypto;
const utf8 = (text) => new TextEncoder().encode(text);
const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const NOTHING = new Uint8Array();

export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));

async function hmac(key, message) {
  const imported = await subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return new Uint8Array(await subtle.sign("HMAC", imported, message));
}

async function hkdf(salt, material, info, length) {
  const imported = await subtle.importKey("raw", material, "HKDF", false, ["deriveBits"]);
  return new Uint8Array(await subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, imported, length * 8));
}

async function decrypt(key, iv, additionalData, data) {
  const imported = await subtle.importKey("raw", key, "AES-GCM", false, ["decrypt"]);
  return new Uint8Array(await subtle.decrypt({ name: "AES-GCM", iv, additionalData }, imported, data));
}

async function x25519(privateKey, point) {
  // Older versions of Safari cannot use a public key that is not extractable.
  const imported = await subtle.importKey("raw", point, "X25519", true, []);
  return new Uint8Array(await subtle.deriveBits({ name: "X25519", public: imported }, privateKey, 256));
}

// RFC 9180's identifiers for DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and AES-256-GCM.
const KEM = join(utf8("KEM"), [0, 0x20]);
const SUITE = join(utf8("HPKE"), [0, 0x20, 0, 1, 0, 2]);
const PKCS8_PREFIX = fromBase64("MC4CAQAwBQYDK2VuBCIEIA==");
const labelled = (suite, label, data) => join(utf8("HPKE-v1"), suite, utf8(label), data);

/** A function that opens single-shot, base-mode HPKE messages to this key: the sender's key, then the ciphertext. */
export async function hpkeOpener(secret, info) {
  const privateKey = await subtle.importKey("pkcs8", join(PKCS8_PREFIX, secret), "X25519", false, ["deriveBits"]);
  const publicKey = await x25519(privateKey, join([9], new Uint8Array(31)));
  const extract = (label, data) => hmac(new Uint8Array(32), labelled(SUITE, label, data));
  const context = join([0], await extract("psk_id_hash", NOTHING), await extract("info_hash", info));
  return async (message) => {
    const sender = message.subarray(0, 32);
    const agreed = labelled(KEM, "eae_prk", await x25519(privateKey, sender));
    const shared = await hkdf(NOTHING, agreed, join([0, 32], labelled(KEM, "shared_secret", join(sender, publicKey))), 32);
    const expand = (label, length) =>
      hkdf(shared, labelled(SUITE, "secret", NOTHING), join([0, length], labelled(SUITE, label, context)), length);
    return decrypt(await expand("key", 32), await expand("base_nonce", 12), NOTHING, message.subarray(32));
  };
}

/** The content key, or null if none of the wrapped keys is for this member. They do not say whose they are. */
export async function unwrap(secret, wrappedKeys) {
  const open = await hpkeOpener(secret, utf8("failmap content key 1"));
  const tries = await Promise.allSettled(wrappedKeys.map(open));
  return tries.find((tried) => tried.status === "fulfilled")?.value ?? null;
}

export async function fileName(contentKey, label) {
  const naming = await hkdf(NOTHING, contentKey, utf8("failmap file names 1"), 32);
  const bytes = (await hmac(naming, utf8(label))).subarray(0, 16);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("") + ".bin";
}

/** A sealed file's content. Throws if it is damaged, or was sealed under another name. */
export async function unseal(contentKey, name, sealed) {
  const padded = await decrypt(contentKey, sealed.subarray(0, 12), utf8(name), sealed.subarray(12));
  const packed = padded.subarray(4, 4 + new DataView(padded.buffer).getUint32(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
