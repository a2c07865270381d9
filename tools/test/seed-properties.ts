import fc from "fast-check";

// A fixed seed keeps property tests from being flaky; HALMA_TEST_SEED explores other inputs.
fc.configureGlobal({ seed: Number(process.env.HALMA_TEST_SEED ?? 1883) });
