<!-- Two jets sweep upward, and `accel` bends them into hanging branches. -->
<bulletml type="vertical">
  <action label="topLeft"><actionRef label="jet"><param>-1</param></actionRef></action>
  <action label="topRight"><actionRef label="jet"><param>1</param></actionRef></action>

  <!-- An action that ends by referring to itself runs for ever. -->
  <action label="jet">
    <actionRef label="branch"><param>$1*(6 + 8*$rand)</param></actionRef>
    <actionRef label="branch"><param>$1*(18 + 8*$rand)</param></actionRef>
    <actionRef label="branch"><param>$1*(32 + 10*$rand)</param></actionRef>
    <actionRef label="branch"><param>$1*(50 + 20*$rand)</param></actionRef>
    <actionRef label="jet"><param>$1</param></actionRef>
  </action>

  <action label="branch">
    <repeat>
      <times>4 + 8*$rank</times>
      <action>
        <fire>
          <direction type="absolute">$1</direction>
          <speed>2.6</speed>
          <bullet>
            <action>
              <changeSpeed><speed>0</speed><term>110</term></changeSpeed>
              <accel><vertical>1.7</vertical><term>60</term></accel>
            </action>
          </bullet>
        </fire>
        <fire><direction type="sequence">$1*2</direction><speed>0.9</speed><bulletRef label="catkin"/></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>

  <bullet label="catkin">
    <action><accel><vertical>1.6</vertical><term>150</term></accel></action>
  </bullet>
</bulletml>
