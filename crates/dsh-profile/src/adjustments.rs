//! The user's own changes to a plugin's permissions. They are kept apart from what its manifest asks
//! for, so that they hold for every version of it.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Permissions;
use dsh_os::Network;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adjustments {
    pub granted: Permissions,
    /// Of what the manifest asks for.
    pub revoked: Permissions,
}

impl Adjustments {
    pub fn apply(&self, recorded: &Permissions) -> Permissions {
        recorded.without(&self.revoked).with(&self.granted)
    }

    pub fn grant(&mut self, more: &Permissions) {
        self.granted = self.granted.with(more);
        // To forget that a place may not be read could also let it be written.
        let restored = Permissions { read: Vec::new(), ..more.clone() };
        self.revoked = self.revoked.beyond(&restored).unwrap_or_default();
    }

    /// It fails if a part of `less` would change nothing, which must not pass for protection.
    pub fn revoke(&mut self, less: &Permissions, recorded: &Permissions) -> Result<()> {
        let (before, kept) = (self.apply(recorded), recorded.without(&self.revoked));
        for part in less.parts() {
            if before.without(&part) == before && part.beyond(&before).is_some() {
                let error = Diagnostic::new(format!("it has no permission to {part}"));
                return Err(error.hint(format!("it may {before}")));
            }
            if kept.without(&part) != kept {
                self.revoked = self.revoked.with(&part);
            }
        }
        // What the user granted for writing is not left over for reading.
        let (write, rest) =
            (self.granted.without(less).write, self.granted.beyond(&unwritten(less)));
        self.granted = Permissions { write, ..rest.unwrap_or_default() };
        let after = self.apply(recorded).parts();
        for part in less.parts() {
            if let Some(wider) = after.iter().find(|wider| part.beyond(wider).is_none()) {
                return Err(still_covered(&part, wider));
            }
        }
        Ok(())
    }
}

fn unwritten(permissions: &Permissions) -> Permissions {
    Permissions { write: Vec::new(), ..permissions.clone() }
}

fn still_covered(part: &Permissions, wider: &Permissions) -> Diagnostic {
    let hint = match wider.network {
        Network::Any => "revoke `--network` with no host, then grant the hosts that it needs",
        _ => "revoke that, then grant the parts of it that it needs",
    };
    Diagnostic::new(format!("it could still {part}, since it may {wider}")).hint(hint)
}

pub(crate) fn only_what_is_set<S: Serializer>(all: &Permissions, to: S) -> Result<S::Ok, S::Error> {
    let mut keys = json!(all);
    if let Value::Object(keys) = &mut keys {
        keys.retain(|_, value| *value != json!([]) && *value != json!(false));
    }
    keys.serialize(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn some(random: &mut fastrand::Rng) -> Permissions {
        let mut pick = |all: &[&'static str]| -> Vec<_> {
            all.iter().copied().filter(|_| random.u8(..4) == 0).collect()
        };
        let places = ["/a", "/a/b", "/c"];
        let (read, write, env) = (pick(&places), pick(&places), pick(&["A_KEY"]));
        let hosts = pick(&["a.test", "a.test:80", "*.test", "b.example"]);
        let network = if random.u8(..6) == 0 { json!(true) } else { json!(hosts) };
        let mut all = json!({ "read": read, "write": write, "network": network, "env": env });
        for switch in ["exec", "hooks", "model", "sessions"] {
            all[switch] = random.bool().into();
        }
        serde_json::from_value(all).unwrap()
    }

    #[test]
    fn a_grant_gives_just_that_and_a_revocation_takes_it_and_gives_nothing() {
        let (mut random, mut revocations) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2000 {
            let (recorded, mut adjustments) = (some(&mut random), Adjustments::default());
            for _ in 0..6 {
                let (change, before) = (some(&mut random), adjustments.apply(&recorded));
                let mut tried = adjustments.clone();
                if random.bool() {
                    tried.grant(&change);
                    let (after, both) = (tried.apply(&recorded), before.with(&change));
                    assert_eq!((both.beyond(&after), after.beyond(&both)), (None, None));
                    adjustments = tried;
                } else if let Some(part) = random.choice(change.parts())
                    && tried.revoke(&part, &recorded).is_ok()
                {
                    let after = tried.apply(&recorded);
                    assert!(part.beyond(&after).is_some(), "{part} from {before} left {after}");
                    assert_eq!(after.beyond(&before), None, "{part} from {before} left {after}");
                    (adjustments, revocations) = (tried, revocations + 1);
                }
            }
        }
        assert!(revocations > 1000);
    }
}
