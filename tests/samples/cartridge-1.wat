;; A square that drifts across the screen. The up and down keys steer it.
(module
  (import "midp" "width" (func $width (result i32)))
  (import "midp" "height" (func $height (result i32)))
  (import "midp" "keys" (func $keys (result i32)))
  (import "midp" "fill_rect" (func $fill_rect (param i32 i32 i32 i32 i32)))
  (memory (export "memory") 1)
  (global $x (mut i32) (i32.const 0))
  (global $y (mut i32) (i32.const 40))

  (func $is_down (param $key i32) (result i32)
    (i32.ne (i32.and (call $keys) (local.get $key)) (i32.const 0)))

  (func (export "frame")
    (global.set $x (i32.rem_u (i32.add (global.get $x) (i32.const 2)) (call $width)))
    (global.set $y (i32.add (global.get $y)
      (i32.sub (call $is_down (i32.const 0x40)) (call $is_down (i32.const 0x02)))))
    (call $fill_rect (i32.const 0) (i32.const 0) (call $width) (call $height) (i32.const 0x102040))
    (call $fill_rect (global.get $x) (global.get $y) (i32.const 8) (i32.const 8) (i32.const 0xffcc00))))
