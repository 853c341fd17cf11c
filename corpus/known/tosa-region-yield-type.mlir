module attributes {
  plumb.format = 1,
  plumb.cause = "cond_if and while_loop pass types that are only compatible with each other to scf ops, without casts.",
  plumb.catalogue = {actual = "'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #N T should match successor input type #N T", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "none", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "'scf.if' op along control flow edge",
     ops = ["tosa.cond_if"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<1> : tensor<1xi32>, dense<true> : tensor<i1>]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<i1>) -> tensor<1xi32> {
    %0 = tosa.cond_if %arg2 (%arg3 = %arg0, %arg4 = %arg1) : tensor<i1> (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32> {
    ^bb0(%arg3: tensor<1xi32>, %arg4: tensor<1xi32>):
      tosa.yield %arg3 : tensor<1xi32>
    } else {
    ^bb0(%arg3: tensor<?xi32>, %arg4: tensor<?xi32>):
      %1 = tosa.add %arg4, %arg3 : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
      tosa.yield %1 : tensor<?xi32>
    }
    return %0 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<true> : tensor<i1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<i1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<i1> (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
      tosa.yield %arg3 : tensor<1xf32>
    } else {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      %1 = tosa.maximum %arg4, %arg3 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
      tosa.yield %1 : tensor<?xf32>
    }
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<true> : tensor<i1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<i1>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = tosa.cond_if %arg1 (%arg3 = %arg2, %arg4 = %arg0) : tensor<i1> (tensor<1xf32>, tensor<?xf32>) -> tensor<1xf32> {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      tosa.yield %arg3 : tensor<?xf32>
    } else {
    ^bb0(%arg3: tensor<?xf32>, %arg4: tensor<?xf32>):
      tosa.yield %arg4 : tensor<?xf32>
    }
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "Loop types that are only compatible with each other are passed to scf.while without casts.",
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-scf", site = "'scf.while' op along control flow edge",
     ops = ["tosa.while_loop"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, dense<1> : tensor<i32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<i32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0:3 = tosa.while_loop (%arg3 = %arg1, %arg4 = %arg2, %arg5 = %arg0) : (tensor<i32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<i32>, tensor<1xf32>, tensor<1xf32>) {
      %1 = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %2 = tosa.equal %arg3, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      tosa.yield %2 : tensor<i1>
    } do {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<?xf32>, %arg5: tensor<?xf32>):
      tosa.yield %arg3, %arg4, %arg4 : tensor<i32>, tensor<?xf32>, tensor<?xf32>
    }
    return %0#2 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<[[[[1, 2]]], [[[3, 4]]]]> : tensor<2x1x1x2xi32>, dense<1> : tensor<i32>, dense<[[[[1, 2]]], [[[3, 4]]]]> : tensor<2x1x1x2xi32>]]
} {
  func.func @f(%arg0: tensor<2x1x1x2xi32>, %arg1: tensor<i32>, %arg2: tensor<2x1x1x2xi32>) -> tensor<2x1x1x2xi32> {
    %0:3 = tosa.while_loop (%arg3 = %arg1, %arg4 = %arg0, %arg5 = %arg2) : (tensor<i32>, tensor<2x1x1x2xi32>, tensor<2x1x1x2xi32>) -> (tensor<i32>, tensor<2x1x1x2xi32>, tensor<2x1x1x2xi32>) {
      %1 = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %2 = tosa.equal %arg3, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      tosa.yield %2 : tensor<i1>
    } do {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<2x?x1x2xi32>, %arg5: tensor<2x?x1x2xi32>):
      tosa.yield %arg3, %arg4, %arg4 : tensor<i32>, tensor<2x?x1x2xi32>, tensor<2x?x1x2xi32>
    }
    return %0#1 : tensor<2x1x1x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<1> : tensor<i32>, dense<0.91503906> : tensor<1x1xf16>, dense<40.3125> : tensor<1x1xf16>]]
} {
  func.func @f(%arg0: tensor<i32>, %arg1: tensor<?x?xf16>, %arg2: tensor<1x?xf16>) -> tensor<?x?xf16> {
    %0:3 = tosa.while_loop (%arg3 = %arg0, %arg4 = %arg2, %arg5 = %arg1) : (tensor<i32>, tensor<1x?xf16>, tensor<?x?xf16>) -> (tensor<i32>, tensor<?x?xf16>, tensor<?x?xf16>) {
      %1 = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
      %2 = tosa.greater %arg3, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      tosa.yield %2 : tensor<i1>
    } do {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<?x?xf16>, %arg5: tensor<?x?xf16>):
      %1 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %2 = tosa.sub %arg3, %1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3 = tosa.sub %arg4, %arg5 : (tensor<?x?xf16>, tensor<?x?xf16>) -> tensor<?x?xf16>
      tosa.yield %2, %3, %arg4 : tensor<i32>, tensor<?x?xf16>, tensor<?x?xf16>
    }
    return %0#2 : tensor<?x?xf16>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-scf",
  plumb.inputs = [
    [dense<2> : tensor<i32>, dense<1> : tensor<1xi32>, dense<-1> : tensor<1xi32>]]
} {
  func.func  @"f"(%v0: tensor<i32>, %v1: tensor<1xi32>, %v2: tensor<1xi32>) -> (tensor<1xi32>) {
    %v3, %v4, %v5 = "tosa.while_loop"(%v0, %v2, %v1) ({
    ^bb0(%v6: tensor<i32>, %v7: tensor<*xi32>, %v8: tensor<*xi32>):
      %v9 = "tosa.const"() {values = dense<0> : tensor<i32>} : () -> (tensor<i32>)
      %v10 = "tosa.equal"(%v6, %v9) : (tensor<i32>, tensor<i32>) -> (tensor<i1>)
      "tosa.yield"(%v10) : (tensor<i1>) -> ()
    }, {
    ^bb0(%v11: tensor<i32>, %v12: tensor<*xi32>, %v13: tensor<*xi32>):
      "tosa.yield"(%v11, %v13, %v13) : (tensor<i32>, tensor<*xi32>, tensor<*xi32>) -> ()
    }) : (tensor<i32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<i32>, tensor<1xi32>, tensor<1xi32>)
    "func.return"(%v5) : (tensor<1xi32>) -> ()
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-scf))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
