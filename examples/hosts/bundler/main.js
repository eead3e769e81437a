import "occlusion-lab/occlusion-lab.js";

document.querySelector("occlusion-lab")?.addEventListener("result", ({ detail }) => {
  document.title = detail.confident ? detail.label : "Can't tell";
});
