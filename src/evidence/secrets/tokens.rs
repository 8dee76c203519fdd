//! Finds secrets that need no name: tokens with an issuer's prefix or shape, and long random strings.

use std::ops::Range;

use super::{
    prose::ends_in_a_public_label,
    scan::{Candidate, matching, shifted},
    values::{has_digit, is_object_name, is_random},
};
use crate::pattern::regex;

/// What issuers put before a token. As plain text, the list costs no compiled pattern.
const PREFIXES: &str = "\
    ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- gloas- gldt- glrt- glcbt- glptt- glft- glimt- glagent- glsoat- \
    glffct- GR1348941 ATATT ATCTT ATBB bkua_ CCIPAT_ sgp_ squ_ sqp_ sqa_ \
    npm_ pypi- rubygems_ dckr_pat_ dckr_oat_ AKCp cmVmd CLOJARS_ \
    xoxa- xoxb- xoxe- xoxe. xoxo- xoxp- xoxr- xoxs- xapp- SG. xkeysib- xsmtpsib- lin_api_ ntn_ secret_ figd_ PMAK- \
    sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_ sq0atp- sq0csp- shpat_ shpca_ shppa_ shpss_ \
    shippo_live_ shippo_test_ pat-na1- pat-eu1- key- \
    sk- sk_ hf_ api_org_ gsk_ xai- pplx- r8_ nvapi- pcsk_ lsv2_ tvly- ABSK bedrock-api-key- \
    AIza ya29. GOCSPX- 1//0 LTAI dop_v1_ doo_v1_ dor_v1_ dapi HRKU- fo1_ fm2_ nfp_ sbp_ sb_secret_ pscale_ pul- \
    hvs. hvb. hvr. dp.pt. dp.st. dp.sa. ops_eyJ AGE-SECRET-KEY- tskey- sha256~ \
    glsa_ glc_ eyJrIjoi sntrys_ sntryu_ NRAK- NRII- dt0c01. phx_";

const SHORTEST_BODY: usize = 16;
/// Shorter random strings are mostly the identifiers of clusters, nodes and requests.
const SHORTEST_UNMARKED: usize = 32;

pub fn secrets(text: &str) -> Vec<Range<usize>> {
    [prefixed(text), shaped(text), unmarked(text)].concat()
}

fn prefixed(text: &str) -> Vec<Range<usize>> {
    let words = regex!(r"(?:1//)?[\w.~-]{19,}[\w+/=-]*").find_iter(text);
    let words = words.filter(|word| has_digit(word.as_str()) || is_random(word.as_str()));
    let in_word = |word: regex::Match| {
        let token = word.as_str().trim_end_matches('.');
        // A token can follow a name that is joined to it, as in `bot-xoxb-…`.
        let joints = token.match_indices(['-', '_', '.']).map(|(at, _)| at + 1).take(3);
        let start = [0].into_iter().chain(joints).find(|start| has_known_prefix(&token[*start..], *start == 0))?;
        Some(shifted(start..token.len(), word.start()))
    };
    words.filter_map(in_word).collect()
}

fn has_known_prefix(token: &str, starts_a_word: bool) -> bool {
    // Short prefixes, such as `key-`, also end the names of things.
    let prefixes = PREFIXES.split(' ').filter(|prefix| starts_a_word || (prefix.len() > 4 && *prefix != "secret_"));
    prefixes.filter_map(|prefix| token.strip_prefix(prefix)).any(is_token_body)
}

/// `npm_config_registry` and `hf_hub_download` have a prefix too, but go on in words.
fn is_token_body(body: &str) -> bool {
    let body = body.split('/').next().unwrap_or_default();
    let is_dense = |piece: &str| {
        let digits = piece.bytes().filter(u8::is_ascii_digit).count();
        let capitals = piece.bytes().filter(u8::is_ascii_uppercase).count();
        piece.len() >= 8 && (digits >= 2 || (capitals >= 3 && has_digit(piece)))
    };
    let is_generated = body.split(['-', '_', '.']).any(is_dense) || is_random(body);
    body.len() >= SHORTEST_BODY && is_generated && !is_object_name(body)
}

/// In order: a JWT, an AWS key's identifier, an Entra client secret, a Telegram bot's token, Twilio's and New Relic's
/// keys, Terraform Cloud's and k3s's tokens, and a password's hash.
/// The short ones are older Vault tokens and kubeadm's.
fn shaped(text: &str) -> Vec<Range<usize>> {
    let shape = regex!(
        r"(?x) \b( eyJ[\w-]{6,}\.[\w-]{4,}(?:\.[\w-]*)* | (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b | [\w~.]{3}\dQ~[\w~.-]{20,} )
        | \d{6}:(AA[\w-]{20,}) | /bot\d+:([\w-]{20,})
        | \b( SK[0-9a-f]{32}\b | [0-9a-f]+NRAL\b | \w+\.atlasv1\.[\w=-]+ | K10[0-9a-f]+::\w+:\w+ )
        | ( \$(?:2[abxy]|argon2id?|apr1|[56])\$[\w$=,./+]{16,} )"
    );
    let short = regex!(r"(?:^|[^\w./-])(s\.[A-Za-z0-9]{24}|[a-z0-9]{6}\.[a-z0-9]{16})\b");
    let is_token = |it: &Candidate| {
        let body = it.value.rsplit('.').next().unwrap_or_default();
        is_token_body(body) && !it.after.starts_with(['.', '-', '('])
    };
    [matching(text, shape, |_| true), matching(text, short, is_token)].concat()
}

/// Random strings that nothing marks as public. This catches the tokens of issuers that the list does not know.
fn unmarked(text: &str) -> Vec<Range<usize>> {
    let mut secrets = Vec::new();
    for run in regex!(r"[\w+/-]{32,}=?=?").find_iter(text) {
        let before = &text[..run.start()];
        if ends_in_a_public_label(before) {
            continue;
        }
        // Base 64 holds slashes, and so does a path, of which only the random part must go.
        let is_path = run.as_str().starts_with('/') || before.ends_with('.');
        if !is_path && is_unmarked_token(run.as_str()) {
            secrets.push(run.range());
            continue;
        }
        let parts = regex!(r"[^/]+").find_iter(run.as_str()).filter(|part| is_unmarked_token(part.as_str()));
        secrets.extend(parts.map(|part| shifted(part.range(), run.start())));
    }
    secrets
}

fn is_unmarked_token(word: &str) -> bool {
    // Linkers' symbols, package checksums, and the identifiers that APIs give to requests and objects.
    let is_public = regex!(r"^(?:_+[ZR]|sha\d+-|(?:req|msg|chatcmpl|run|evt|pk_live|pk_test)[_-]|12D3Koo)");
    word.len() >= SHORTEST_UNMARKED && is_random(word) && !is_public.is_match(word)
}
