package android.hardware;

import fake.World;
import java.util.List;

public class SensorManager {
    public List<Sensor> getSensorList(int type) {
        Sensor sensor = World.phone.sensors.get(type);
        return sensor == null ? List.of() : List.of(sensor);
    }

    public boolean registerListener(SensorEventListener listener, Sensor sensor, int period) {
        World phone = World.phone;
        if (period < 5000) {
            throw new SecurityException("needs HIGH_SAMPLING_RATE_SENSORS");
        }
        phone.listeners.put(listener, sensor);
        if (sensor.type() == Sensor.TYPE_HINGE_ANGLE && !Float.isNaN(phone.angle)) {
            // The remembered reading keeps the time at which it was made.
            phone.post(phone.time, listener,
                    () -> listener.onSensorChanged(new SensorEvent(1, new float[] {phone.angle})));
        }
        return true;
    }

    public void unregisterListener(SensorEventListener listener) {
        World.phone.listeners.remove(listener);
        World.phone.cancel(listener);
    }
}
