<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
<testsuite name="mlir-plumb" tests="4" failures="2" errors="0" skipped="1" time="1.3">
<testcase classname="campaign" name="programs were judged"></testcase>
<testcase classname="invalid-ir" name="invalid-ir in plant [fault op]: tosa.tanh: &apos;tosa.tanh&apos; op result #N must be tosa-conformant tensor of number values, but got T"><failure type="invalid-ir" message="plant: invalid IR for tosa.tanh">op          %v7 = &quot;tosa.tanh&quot;(%v16) : (tensor&lt;1xf32&gt;) -&gt; (tensor&lt;1xf32&gt;)
error       &apos;tosa.tanh&apos; op result #0 must be tosa-conformant tensor of number values, but got &apos;i7&apos;
findings/invalid-ir-plant-fault-op-tosa-tanh-tosa-tanh-op-result-N-must-c1abac9e/report.md</failure></testcase>
<testcase classname="wrong-result" name="wrong code in plant [fault op to]: tosa.floor"><failure type="wrong-result" message="plant: wrong result for tosa.floor">op          %v3 = &quot;tosa.floor&quot;(%v10) : (tensor&lt;1xf32&gt;) -&gt; (tensor&lt;1xf32&gt;)
input 0     [-0.9027586]
element     [0] of result 0
acceptable  -1.0
actual      -0.0
findings/wrong-code-plant-fault-op-to-tosa-floor-84505bea/report.md</failure></testcase>
<testcase classname="crash" name="crash in plant [fault op]: tosa.exp: mlir::MLIRContext::executeActionInternal"><skipped message="known"/></testcase>
</testsuite>
</testsuites>
