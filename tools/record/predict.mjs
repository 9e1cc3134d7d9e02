// Reads cases on standard input, and writes Rungs' answer to each. `rungs-record compare` runs it.
import { createInterface } from "node:readline";
import { InputError, plan, runStep } from "../../packages/planner/dist/index.js";

function answer({ deployment, steps = [] }) {
  try {
    const planned = plan(deployment);
    const { state: _, ...shown } = planned;
    return { ...shown, steps: planned.starts ? steps.map((step) => runStep(planned, step)) : [] };
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}

for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(answer(JSON.parse(line))));
