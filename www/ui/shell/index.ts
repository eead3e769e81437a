import { OcclusionLab } from "./element.js";

// A page may include the script twice.
if (!customElements.get("occlusion-lab")) customElements.define("occlusion-lab", OcclusionLab);
