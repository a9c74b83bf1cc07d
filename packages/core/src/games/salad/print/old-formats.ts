export const ENDINGS = {
  text: ".txt",
  json: ".json",
  csv: ".csv",
  svg: ".svg",
  pdf: ".pdf",
  html: ".html",
  scorm: ".zip",
  code: ".code",
};
