import pytest

from failmap.dataset.licences import hub_fields, licence_urls


@pytest.mark.parametrize(
    ("licences", "fields"),
    [
        ([], {"license": ["unknown"]}),
        (["MIT", "GPL-3.0-or-later", "ODbL-1.0"], {"license": ["gpl-3.0", "mit", "odbl"]}),
        (["0BSD"], {"license": ["other"], "license_name": "0bsd"}),
        (["MIT", "Our terms!", "PSF-2.0"], {"license": ["mit", "other"], "license_name": "our-terms-and-psf-2.0"}),
        (["独自"], {"license": ["other"], "license_name": "see-the-card"}),
    ],
)
def test_the_card_names_only_licences_that_the_hub_knows(licences, fields):
    assert hub_fields(licences) == fields


def test_every_licence_has_a_url():
    licences = ["apache-2.0", "https://terms.example/", "MIT OR ISC", "Our terms"]
    due = ["https://spdx.org/licenses/Apache-2.0.html", "https://terms.example/", "README.md#licence"]
    assert licence_urls(licences, "README.md") == due
    assert licence_urls([], "README.md") == ["README.md#licence"]
