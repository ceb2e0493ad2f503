import { By } from "selenium-webdriver";

/** What `other-browsers.spec.js` does to a window, in any browser with a WebDriver. */
export const windowOf = (driver) => ({
  goto: (url) => driver.get(url),
  reload: () => driver.navigate().refresh(),
  evaluate: (script, ...values) => driver.executeScript(script, ...values),
  click: (selector) => driver.findElement(By.css(selector)).click(),
  type: (text) => driver.actions().sendKeys(text).perform(),
  upload: (selector, file) => driver.findElement(By.css(selector)).sendKeys(file),
  screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
});
