export default function (/** @type {object} */ component) {
  window.bayesLabCarrier = component;
  window.dispatchEvent(new Event("bayes-lab-reply"));
}
