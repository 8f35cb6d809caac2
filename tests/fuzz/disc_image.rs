#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| beebtrack::internals::readers::disc_image(bytes));
