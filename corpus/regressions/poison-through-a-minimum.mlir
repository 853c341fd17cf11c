// Any number and the least have the least as their minimum, but that of poison is poison.
module attributes {plumb.format = 1, plumb.inputs = [[-32768 : i16]], plumb.optimize} {
  func.func @f(%least: i16) -> (i16, i16) {
    %nothing = ub.poison : i16
    %r = arith.minsi %nothing, %least : i16
    return %r, %least : i16, i16
  }
}
