/** Equal for equal data, which a framework may pass anew at each render. What is no JSON is known by its fault. */
export function keyOf(given: unknown): unknown {
  try {
    return typeof given === 'object' ? JSON.stringify(given) : given;
  } catch (error) {
    return `${error}`;
  }
}
