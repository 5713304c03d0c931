// Finds a Rust that builds for WebAssembly, and installs one if it can.
// `node scripts/toolchain.js ARGUMENTS` runs its `cargo ARGUMENTS`.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export const cache =
  process.env.CUTTLE_CI_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "cuttle-ci");

/**
 * Runs a command to its end, or exits as it did. Standard output is left to `npm pack`.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = process.env) {
  const { status, error } = spawnSync(command, args, { env, stdio: ["ignore", 2, 2] });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} What it prints, if it is there and succeeds.
 */
function ask(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @returns {NodeJS.ProcessEnv} An environment whose `cargo` has the target. */
export function toolchain() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (libraries !== undefined && existsSync(libraries)) return process.env;

  const prefix = join(cache, `rust-${CONDA_RUST}-wasm`);
  const root = process.platform === "win32" ? join(prefix, "Library") : prefix;
  if (!existsSync(join(root, "lib", "rustlib", TARGET))) {
    console.error(`Installing Rust's target ${TARGET}`);
    if (ask("rustup", ["target", "add", TARGET]) !== undefined) return process.env;
    if (ask("micromamba", ["--version"]) === undefined) {
      console.error(
        `The build needs Rust with the target ${TARGET}. Install Rust from https://rustup.rs, ` +
          `then run \`rustup target add ${TARGET}\`. Or install micromamba, and build again.`,
      );
      process.exit(1);
    }
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  return { ...process.env, PATH: [join(root, "bin"), process.env.PATH].join(delimiter) };
}

/**
 * Runs cargo for WebAssembly, always with the same flags, so that its runs share their work.
 * @param {string[]} args A command of cargo, and its arguments.
 */
export function cargo([command = "help", ...args]) {
  const flags = [
    // The networks run several times as fast with vectors.
    "-Ctarget-feature=+simd128",
    // The solver recurses 300 moves deep.
    `-Clink-arg=-zstack-size=${4 << 20}`,
    // A panic's message names its file, and the package should not name its builder's folders.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  const env = { ...toolchain(), CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  run("cargo", [command, "--locked", "--profile", "wasm", "--target", TARGET, ...args], env);
}

if (process.argv[1] === import.meta.filename) cargo(process.argv.slice(2));
