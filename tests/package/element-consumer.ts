import "occlusion-lab/occlusion-lab.js";
import type { LabState } from "occlusion-lab/occlusion-lab.js";

const lab = document.createElement("occlusion-lab");
lab.state = { view: "recover", toolSettings: { size: 0.2 } };
lab.hide = ["header"];
// @ts-expect-error There is no such view.
lab.view = "paint";
lab.addEventListener("result", ({ detail }) => (document.title = detail.label));

export const state: LabState = lab.state;
