//! Link shorteners, whose links hold nothing but a key.

use super::format::Format;
use crate::cause::Cause;
use crate::found::Found;
use crate::link::Link;

const HOSTS: &str = "tinyurl.com bit.ly t.co goo.gl is.gd v.gd ow.ly t.ly tiny.cc cutt.ly rb.gy \
    shorturl.at git.io buff.ly rebrand.ly";

pub(super) const FORMAT: Format = Format { link: Some(read), ..Format::NONE };

fn read(link: &Link) -> Found {
    let advice = "open it, and paste the long address that it leads to, or the 81 cells";
    let host = HOSTS.split(' ').find(|host| link.is_on(host));
    Found::from_iter(
        host.map(|host| Err(Cause::ShortLink { address: link.address_on(host), advice })),
    )
}
