//! Where the shipped weights come from. They are part of the program, unless the feature
//! `separate-weights` leaves them out so that a web page can load them later.

cfg_select! {
    all(feature = "separate-weights", target_arch = "wasm32") => {
        static CONTENTS: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

        /// Hands over the file of weights. This must come before any board above 16 cells.
        pub fn provide_weights(file: Vec<u8>) {
            CONTENTS.get_or_init(|| file);
        }

        pub fn contents() -> &'static [u8] {
            CONTENTS.get().expect("the weights have been provided")
        }
    }
    _ => {
        pub fn contents() -> &'static [u8] {
            include_bytes!("weights.bin")
        }
    }
}
