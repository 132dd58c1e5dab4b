# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2121
title: Negative audio samples come out as huge positive ones
symptom: >-
  The 24-bit sample `ff ff ff`, which is -1, is read as 16,777,215.
root_cause: >-
  There is no three-byte `struct` format, so a zero byte is put on top to make four. The sample's sign bit is then
  bit 23 of a 32-bit number, where it is an ordinary digit.
attempt: >-
  Putting the zero byte at the low end moves the sign bit to where `struct` looks for it, and the waveform has the
  right shape. Every sample is now 256 times too large, the positive ones included.
repair: >-
  Pad at the low end, then shift right by eight. The shift keeps the sign and restores the scale.
contract: |
  `data` is exactly three bytes, written as pairs of hexadecimal digits (in either case) with single spaces between
  them, least significant byte first. Return the two's complement integer that they hold, from -8,388,608 to
  8,388,607.
entry: read_sample
tags: [encoding, units]
keywords: [sign extension, int24, PCM, WAV, little-endian, struct.unpack, signed and unsigned]
added: 2026-12-25
checks:
  - {name: minus one, args: ["ff ff ff"], expect: -1}
  - {name: plus one, args: ["01 00 00"], expect: 1}
  - {name: most negative sample, args: ["00 00 80"], expect: -8388608}
  - {name: most positive sample, args: ["ff ff 7f"], expect: 8388607}
  - {name: silence, args: ["00 00 00"], expect: 0}
  - {name: upper-case top byte, args: ["00 51 FF"], expect: -44800}
  - {name: zero top byte, args: ["30 ff 00"], expect: 65328}
variants: 5
