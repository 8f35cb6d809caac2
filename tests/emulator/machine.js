// Runs Acorn's own ROMs in the jsbeeb emulator, with a disc in the drive.
import { fileURLToPath } from "node:url";
import { Video } from "jsbeeb/src/video.js";
import { setNodeBasePath } from "jsbeeb/src/utils.js";
import { TestMachine } from "jsbeeb/tests/test-machine.js";

const VECTORS = { write: 0x20e, read: 0x210 };
const CYCLES_A_SLICE = 20_000;
const MOST_SLICES = 6_000;
const SHIFT = 16;

/** Boots jsbeeb's `model`. Returns a function that types some keys and returns what was then printed. */
export async function switchOn(model, image, holdsShift) {
  setNodeBasePath(fileURLToPath(new URL("node_modules/jsbeeb", import.meta.url)));
  const isMaster = model === "Master";
  const machine = new TestMachine(model, { video: new Video(isMaster, new Uint32Array(1024 * 625), () => {}) });
  await machine.initialise();
  await machine.runUntilInput(30);
  machine.loadDiscData(image);
  const cpu = machine.processor;
  
  const printed = [];
  let isAsking = false;
  const routines = Object.fromEntries(Object.entries(VECTORS).map(([name, vector]) => [name, machine.readword(vector)]));
  cpu.debugInstruction.add((address) => {
    if (address === routines.write) printed.push(cpu.a);
    isAsking ||= address === routines.read;
  });
  // The keyboard's buffer is the top 32 bytes of page 3. These hold the offsets of its two ends.
  const [front, back] = isMaster ? [0x2d7, 0x2e0] : [0x2d8, 0x2e1];

  function runUntil(isDone) {
    for (let slices = 0; !isDone(); slices += 1) {
      if (slices === MOST_SLICES) throw new Error(`${model} is stuck after ${JSON.stringify(String.fromCharCode(...printed.slice(-99)))}`);
      cpu.execute(CYCLES_A_SLICE);
    }
  }

  if (holdsShift) {
    cpu.sysvia.keyDown(SHIFT);
    machine.reset(false);
    await machine.runFor(2_000_000);
    cpu.sysvia.keyUp(SHIFT);
    await machine.runFor(12_000_000);
  }

  return (keys) => {
    for (const key of keys) {
      const offset = machine.readbyte(back);
      machine.writebyte(0x300 + offset, key.charCodeAt(0));
      machine.writebyte(back, ((offset + 1) & 0xff) | 0xe0);
      isAsking = false;
      runUntil(() => isAsking && machine.readbyte(front) === machine.readbyte(back));
    }
    return Buffer.from(printed.splice(0));
  };
}
