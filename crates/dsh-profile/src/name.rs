use dsh_manifest::{is_word, name};

name!(
    /// One word, in any script.
    ProfileName,
    |name: &str| name.chars().count() <= 60 && is_word(name, char::is_alphanumeric),
    "is not a profile name: use up to 60 letters, digits, `-`, `_` and `.`, starting with a letter or digit"
);

impl ProfileName {
    /// What a command that is suggested to the user needs at its end, to be about this profile.
    pub fn option(&self) -> String {
        if *self == Self::default() { String::new() } else { format!(" --profile {self}") }
    }

    const BUILT_IN: [&str; 3] = ["default", "headless", "web"];

    /// Whether the profile starts empty instead of having to be created.
    pub fn is_built_in(&self) -> bool {
        Self::BUILT_IN.contains(&self.as_str())
    }
}

impl Default for ProfileName {
    fn default() -> Self {
        Self("default".into())
    }
}
